import type { NewGame, Result } from "../api/types";
import { useStarter } from "../home/starter";
import { t } from "../text/language";
import { describe, LEVELS } from "../text/opponents";
import { outcome } from "../text/story";
import { useTable } from "./context";

export function Ending({ result }: { result: Result }) {
  const { sitting } = useTable();
  const { start, problem } = useStarter();
  const { opponent, first, rules, cards } = sitting.setting;
  const { teller } = sitting;
  const [cause, verdict] = outcome(result, teller);
  const rematch: NewGame = { opponent, first: 1 - first, rules, cards };
  const won = result.winner !== null && result.winner === teller.you;
  const harder = won ? LEVELS.find((_, index) => LEVELS[index - 1] === opponent) : undefined;
  const starter =
    1 - first === teller.you
      ? t("In the rematch, you begin.")
      : t("In the rematch, {name} begins.", { name: sitting.nameOf(1 - first) });
  return (
    <section
      class={won || sitting.isShared ? "ending won" : "ending"}
      aria-label={t("Result")}
      tabIndex={-1}
    >
      <h2>{verdict}</h2>
      <p>{problem.value || `${cause} ${starter}`}</p>
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          data-does="rematch"
          onClick={() => start(rematch)}
        >
          {t("Rematch")}
        </button>
        {harder && (
          <button
            type="button"
            class="button"
            onClick={() => start({ ...rematch, opponent: harder })}
          >
            {t("Face the {name}", { name: describe(harder).name })}
          </button>
        )}
        <a class="button" href="#/">
          {t("Home")}
        </a>
      </div>
    </section>
  );
}
