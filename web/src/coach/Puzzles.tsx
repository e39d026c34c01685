import { go } from "../route";
import { digits, t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { Page, useLoaded } from "../ui/Screen";
import { openPuzzle, puzzlesWithProgress } from "./puzzle-progress";

export function Puzzles() {
  const { value, problem: unloaded } = useLoaded(puzzlesWithProgress);
  const { attempt, problem } = useAttempt();
  const puzzles = (value.value ?? []).map((puzzle, index) => ({ ...puzzle, number: index + 1 }));
  const next = puzzles.find(({ solved }) => !solved);
  const groups = [t("To warm up"), t("Easy"), t("Harder"), t("Hardest")];
  const solvedSoFar = { count: puzzles.filter(({ solved }) => solved).length, all: puzzles.length };
  return (
    <Page title={t("Puzzles")}>
      <p>{t("You can win each of these in one turn, whatever your opponent holds. Find how.")}</p>
      <Problem text={unloaded ?? problem.value} />
      {value.value && <b class="solved-count">{t("{count} of {all} solved", solvedSoFar)}</b>}
      {value.value &&
        groups.map((title, group) => (
          <section key={title} class="puzzles">
            <h2>{title}</h2>
            <ol>
              {puzzles
                .filter(({ stars }) => stars === group + 1)
                .map(({ id, number, solved, helped }) => (
                  <li key={id}>
                    <button
                      type="button"
                      class={`button ${id === next?.id ? "primary" : ""} ${solved ? "solved" : ""}`}
                      onClick={() => attempt(() => openPuzzle(id, go))}
                    >
                      {digits(number)}
                      {solved && <Icon name={helped ? "hint" : "tick"} />}
                      {solved && (
                        <span class="unseen">{helped ? t("Solved with help") : t("Solved")}</span>
                      )}
                    </button>
                  </li>
                ))}
            </ol>
          </section>
        ))}
    </Page>
  );
}
