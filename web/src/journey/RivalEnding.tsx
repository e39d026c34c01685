import { backend } from "../backend";
import type { Daily, Journey } from "../backend/types";
import { EndingPanel } from "../play/EndingPanel";
import { useTable } from "../table/context";
import { inLanguage, t } from "../text/language";
import { useLoaded } from "../ui/Screen";

/** The result of a journey's duel, or of the daily one. */
export function RivalEnding({
  screen,
  winner,
}: {
  screen: "journey" | "daily";
  winner: number | null;
}) {
  const { scene } = useTable();
  // Looking counts the result at once.
  const counted = useLoaded<Journey | Daily>(backend.progress[screen]).value.value;
  const run = counted && "run" in counted && winner === 1 ? counted.run : null;
  const rival = scene.setting.scenario?.rival;
  const { cause, verdict } = scene.outcome;
  const line = rival && winner !== null && (winner === 0 ? rival.on_losing : rival.on_winning);
  return (
    <EndingPanel won={winner === 0}>
      <h2 class={winner === 0 ? "" : "long"}>{verdict}</h2>
      <p>{line ? <q>{inLanguage(line)}</q> : cause}</p>
      {run && <p>{run.lives ? t("You have one life left.") : t("That was your last life.")}</p>}
      <div class="buttons">
        <a class="button primary" href={`#/${screen}`} data-does="continue">
          {t("Continue")}
        </a>
        <a class="button" href={`#/review/${scene.id}`} data-does="review">
          {t("Review")}
        </a>
      </div>
    </EndingPanel>
  );
}
