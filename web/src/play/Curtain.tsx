import { Portrait } from "../art/Picture";
import { EvenStartOffer } from "../home/EvenStart";
import { useTable } from "../table/context";
import { Log } from "../table/Log";
import { inLanguage, t } from "../text/language";
import { HomeBar } from "../ui/Screen";

/** Drawn in place of the table, so that no card of either player is in the page. */
export function Curtain({ seat, onLift }: { seat: number; onLift(): void }) {
  const { scene } = useTable();
  const events = scene.log.value;
  const lastTurn = events.findLastIndex(
    (event) => event.type === "turn-began" && event.seat !== seat,
  );
  const name = scene.nameOf(seat);
  const { version, view } = scene.state.value;
  const houseRules = scene.setting.house_rules.map(inLanguage).join(" ");
  const isNew = version === 0 && view.turn === 1 && !events.length;
  return (
    <main class="curtain">
      <HomeBar />
      <Portrait of={scene.portraitOf(seat)} />
      <h1>{t("Pass the device to {name}", { name })}</h1>
      <button
        type="button"
        class="button primary"
        data-does="lift"
        data-focus-home
        data-needs-pause
        onClick={onLift}
      >
        {t("I am {name}: show my cards", { name })}
      </button>
      <div class="recap">{lastTurn >= 0 && <Log events={events.slice(lastTurn)} />}</div>
      {isNew && houseRules && (
        <p class="offer">
          <b>{t("In this game:")}</b> {houseRules}
        </p>
      )}
      {isNew && <EvenStartOffer id={scene.id} setting={scene.setting} />}
    </main>
  );
}
