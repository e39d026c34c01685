import { backend } from "../backend";
import { EndingPanel } from "../play/EndingPanel";
import { go } from "../route";
import { useTable } from "../table/context";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/Screen";
import { openPuzzle } from "./puzzle-progress";

export function PuzzleEnding({ puzzle }: { puzzle: string }) {
  const { state, setting } = useTable().scene;
  const solved = state.value.view.result?.winner === 0;
  const isDaily = setting.scenario !== null;
  // Looking counts the first try, before a take-back could change it.
  useLoaded(async () => isDaily && backend.progress.daily());
  const { attempt, problem } = useAttempt();
  const all = useLoaded(backend.catalogue.puzzles).value.value ?? [];
  const next = solved ? all[all.findIndex(({ id }) => id === puzzle) + 1]?.id : puzzle;
  const remark = solved
    ? t("You found a way to win.")
    : t("There was a way to win in that turn. Try another order, or other targets.");
  return (
    <EndingPanel won={solved}>
      <h2>{solved ? t("Solved") : t("Not this time")}</h2>
      {problem.value ? <Problem text={problem.value} /> : <p>{remark}</p>}
      <div class="buttons">
        {next && !isDaily && (
          <button
            type="button"
            class="button primary"
            data-does="next-puzzle"
            onClick={() => attempt(() => openPuzzle(next))}
          >
            {solved ? t("Next puzzle") : t("Try again")}
          </button>
        )}
        {isDaily && !solved && (
          <button
            type="button"
            class="button"
            data-does="practise"
            onClick={() =>
              attempt(async () => go("game", await backend.progress.startDaily("puzzle")))
            }
          >
            {t("Play again, for practice")}
          </button>
        )}
        <a class={isDaily ? "button primary" : "button"} href={isDaily ? "#/daily" : "#/puzzles"}>
          {isDaily ? t("Continue") : t("All puzzles")}
        </a>
      </div>
    </EndingPanel>
  );
}
