import type { NewGame, Result } from "../api/types";
import { Rematch } from "../friends/Rematch";
import { useStarter } from "../home/starter";
import { useTable } from "../table/context";
import { t } from "../text/language";
import { describe, LEVELS } from "../text/opponents";
import { outcome } from "../text/story";

export function Ending({ result, onOffer }: { result: Result; onOffer(): void }) {
  const { scene } = useTable();
  const { start, problem } = useStarter();
  const { opponent, first, rules, cards, counter } = scene.setting;
  const room = scene.room.value;
  const { teller } = scene;
  const [cause, verdict] = outcome(result, teller);
  const rematch: NewGame = { opponent, first: 1 - first, rules, cards, counter };
  const won = result.winner !== null && result.winner === teller.you;
  const harder = won ? LEVELS.find((_, index) => LEVELS[index - 1] === opponent) : undefined;
  const starter =
    1 - first === teller.you
      ? t("In the rematch, you begin.")
      : t("In the rematch, {name} begins.", { name: scene.nameOf(1 - first) });
  if (opponent === "teacher") return <Graduation verdict={verdict} />;
  return (
    <section
      class={won || scene.isShared ? "ending won" : "ending"}
      aria-label={t("Result")}
      tabIndex={-1}
      data-focus-home
    >
      <h2>{verdict}</h2>
      {room ? (
        <Rematch room={room} cause={cause} onOffer={onOffer} />
      ) : (
        <>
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
            <a class="button" href={`#/review/${scene.id}`} data-does="review">
              {t("Review")}
            </a>
            <a class="button" href="#/">
              {t("Home")}
            </a>
          </div>
        </>
      )}
    </section>
  );
}

function Graduation({ verdict }: { verdict: string }) {
  const { start, problem } = useStarter();
  return (
    <section class="ending won" aria-label={t("Result")} tabIndex={-1} data-focus-home>
      <h2>{verdict}</h2>
      <p>
        {problem.value ||
          t(
            "That is the whole game. Hold any card to read it, and ask for a hint whenever you like.",
          )}
      </p>
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          data-does="real-game"
          onClick={() => start({ opponent: LEVELS[0] })}
        >
          {t("Play a real game")}
        </button>
        <a class="button" href="#/">
          {t("Home")}
        </a>
      </div>
    </section>
  );
}
