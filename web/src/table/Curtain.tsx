import { t } from "../text/language";
import { LanguageButton } from "../ui/controls";
import { Emblem } from "../ui/Icon";
import { useTable } from "./context";
import { Log } from "./Log";

/** Drawn in place of the table, so that no card of either player is in the page. */
export function Curtain({ seat }: { seat: number }) {
  const { sitting } = useTable();
  const events = sitting.log.value;
  const lastTurn = events.findLastIndex(
    (event) => event.type === "turn-began" && event.seat !== seat,
  );
  const name = sitting.nameOf(seat);
  return (
    <main class="curtain">
      <header class="bar">
        <a class="language" href="#/">
          {t("Home")}
        </a>
        <LanguageButton />
      </header>
      <Emblem name="pagoda" />
      <h1>{t("Pass the device to {name}", { name })}</h1>
      <div class="recap">{lastTurn >= 0 && <Log events={events.slice(lastTurn)} />}</div>
      <button
        type="button"
        class="button primary"
        data-does="lift"
        onClick={({ detail }) => detail < 2 && sitting.liftCurtain()}
      >
        {t("I am {name}: show my cards", { name })}
      </button>
    </main>
  );
}
