import type { NewGame } from "../backend/types";
import { Rematch } from "../friends/Rematch";
import { useNewGame } from "../home/new-game";
import { RivalEnding } from "../journey/RivalEnding";
import { useTable } from "../table/context";
import { t } from "../text/language";
import { describe, LEVELS } from "../text/opponents";
import { Problem } from "../ui/Problem";
import { EndingPanel } from "./EndingPanel";

const LONG_VERDICT = 22; // characters, as with a long nickname

export function Ending({
  winner,
  onOffer,
}: {
  winner: number | null;
  onOffer(wanted: boolean): void;
}) {
  const { scene } = useTable();
  const { start, problem } = useNewGame();
  const { opponent, first, rules, cards, counter } = scene.setting;
  const room = scene.room.value;
  const { cause, verdict } = scene.outcome;
  if (opponent === "journey" || opponent === "daily")
    return <RivalEnding screen={opponent} winner={winner} />;
  const rematch: NewGame = { opponent, first: 1 - first, rules, cards, counter };
  const won = winner !== null && winner === scene.you;
  const harder = won ? LEVELS.find((_, index) => LEVELS[index - 1] === opponent) : undefined;
  const starter =
    1 - first === scene.you
      ? t("In the rematch, you begin.")
      : t("In the rematch, {name} begins.", { name: scene.nameOf(1 - first) });
  if (opponent === "teacher") return <LessonEnding verdict={verdict} won={won} />;
  return (
    <EndingPanel won={won || scene.isShared}>
      <h2 class={verdict.length > LONG_VERDICT ? "long" : ""}>{verdict}</h2>
      {room ? (
        <Rematch room={room} cause={cause} onOffer={onOffer} />
      ) : (
        <>
          {problem.value ? <Problem text={problem.value} /> : <p>{`${cause} ${starter}`}</p>}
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
    </EndingPanel>
  );
}

function LessonEnding({ verdict, won }: { verdict: string; won: boolean }) {
  const { start, problem } = useNewGame();
  const remark = won
    ? t(
        "That is the whole game. Drag cards to play faster, hold one to read it, and ask for a hint whenever you like.",
      )
    : t("The lesson takes about five minutes, and you can begin it again.");
  return (
    <EndingPanel won={won}>
      <h2>{verdict}</h2>
      {problem.value ? <Problem text={problem.value} /> : <p>{remark}</p>}
      <div class="buttons">
        {!won && (
          <button
            type="button"
            class="button primary"
            data-does="lesson"
            onClick={() => start({ opponent: "teacher" })}
          >
            {t("Try again")}
          </button>
        )}
        <button
          type="button"
          class={won ? "button primary" : "button"}
          data-does="real-game"
          onClick={() => start({ opponent: LEVELS[0] })}
        >
          {t("Play a real game")}
        </button>
        <a class="button" href="#/">
          {t("Home")}
        </a>
      </div>
    </EndingPanel>
  );
}
