import { t } from "../text/language";
import { runs, sentence } from "../text/story";
import { IconButton } from "../ui/controls";
import { useTable } from "./context";
import type { Prompt } from "./steps/step";

/** Whose turn it is, which phase, and what can be done. */
export function PromptBar() {
  const { sitting, hands } = useTable();
  const { turn, player, viewer, phase } = sitting.board.value;
  const prompt = hands.prompt ?? commentary();
  const noticed = hands.noticed.value;
  const phases = { draw: t("Draw"), place: t("Place"), act: t("Act") };

  function commentary(): Prompt {
    if (sitting.busy.value !== "showing") {
      return { text: t("{name} is thinking…", { name: sitting.nameOf(player) }), buttons: [] };
    }
    const told = runs(sitting.log.value.slice(-12)).map((run) => sentence(run, sitting.teller));
    const hurry = { id: "hurry", label: t("Hurry"), press: () => sitting.pace.hurry() };
    return { text: told.findLast(Boolean) ?? "", buttons: player === viewer ? [] : [hurry] };
  }

  return (
    <section
      class={`prompt ${player === viewer ? "mine" : "theirs"} ${prompt.warns ? "warns" : ""}`}
      aria-label={t("What to do")}
      aria-busy={sitting.busy.value === "sending"}
      tabIndex={-1}
    >
      <div class="words">
        <p class="phases">
          <b title={t("Turn {turn}", { turn })}>
            {player === viewer && !sitting.isShared
              ? t("Your turn")
              : t("{name}'s turn", { name: sitting.nameOf(player) })}
          </b>
          {Object.entries(phases).map(([key, name]) => (
            <span key={key} aria-current={key === phase ? "step" : undefined}>
              {name}
            </span>
          ))}
        </p>
        <p class="ask">{prompt.text}</p>
        {prompt.detail && <p class="detail">{prompt.detail}</p>}
      </div>
      {noticed && hands.prompt && (
        <IconButton
          icon="zoom"
          label={t("Enlarge the card")}
          onClick={() => (hands.enlarged.value = noticed)}
        />
      )}
      <div class="buttons">
        {prompt.buttons.map(({ id, label, primary, press }) => (
          <button
            type="button"
            key={id}
            data-does={id}
            class={primary ? "button primary" : "button"}
            aria-disabled={!press}
            // The second half of a double click would land on the next prompt's button.
            onClick={({ detail }) => detail < 2 && sitting.busy.value !== "sending" && press?.()}
          >
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}
