import { useSignal } from "@preact/signals";
import { backend } from "../backend";
import type { Mistake, Review } from "../backend/types";
import { go, goInstead } from "../route";
import { Scene } from "../table/scene";
import { digits, inLanguage, t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Choice } from "../ui/controls";
import { Problem } from "../ui/Problem";
import { Notice, Page, useLoaded } from "../ui/Screen";
import { Graph } from "./Graph";
import { RatedMoveText } from "./Hints";
import { useReview } from "./reviews";

const AT_FIRST = 3;

async function lastScene(id: string): Promise<Scene> {
  return new Scene(id, ...(await backend.games.load(id)));
}

export function ReviewScreen({ id, asked }: { id: string; asked: string }) {
  const { value, problem } = useLoaded(() => lastScene(id));
  const scene = value.value;
  if (!scene) return <Notice text={problem} />;
  const seat = asked ? Number(asked === "1") : (scene.you ?? 0);
  const { cause, verdict } = scene.outcome;
  return (
    <Page title={t("Review")} back={["#/games", t("My games")]}>
      <p>
        <b>{verdict}</b> {cause}
      </p>
      <Choice
        title={t("Whose choices")}
        value={seat}
        options={[0, 1].map((each) => [each, scene.nameOf(each)] as const)}
        onChange={(each) => goInstead("review", id, `${each}`)}
      />
      <SeatReview key={seat} id={id} seat={seat} />
      <a class="button" href={`#/replay/${id}`}>
        {t("Replay the whole game")}
      </a>
    </Page>
  );
}

function SeatReview({ id, seat }: { id: string; seat: number }) {
  const { review, soFar, progress, problem, tryAgain } = useReview(id, seat);
  const shown = useSignal(AT_FIRST);
  const mine = review.value?.seats[0];
  if (problem.value)
    return (
      <>
        <Problem text={problem.value} />
        <button type="button" class="button" onClick={tryAgain}>
          {t("Try again")}
        </button>
      </>
    );
  if (!review.value || !mine)
    return (
      <>
        <label class="reviewing">
          {t("Going over each choice…")}
          <progress value={progress.value} />
        </label>
        {soFar.value && <FirstResults review={soFar.value} share={progress.value} />}
      </>
    );
  const { mistakes, notes, trained } = review.value;
  const costliest = mistakes.slice(0, shown.value);
  return (
    <>
      <Graph review={review.value} mine={mine} numbered={costliest} />
      <p class="review-summary" role="status">
        {mine.summary.map(inLanguage).join(" ")}
      </p>
      <ol class="mistakes">
        {costliest.map((mistake, number) => (
          <MistakeItem key={mistake.index} id={id} mistake={mistake} number={number + 1} />
        ))}
      </ol>
      {mistakes.length > costliest.length && (
        <button type="button" class="link" onClick={() => (shown.value = mistakes.length)}>
          {t("Show more")}
        </button>
      )}
      <p class="aside">
        {notes.map(inLanguage).join(" ")}{" "}
        {trained && t("The chances suppose that both play well from there on.")}
      </p>
    </>
  );
}

/** Nothing here can be tapped, since it all moves when the rest comes. */
function FirstResults({ review, share }: { review: Review; share: number }) {
  const [mine] = review.seats;
  const [costliest] = [...review.mistakes].sort((a, b) => b.loss - a.loss);
  return (
    <div class="first-results">
      {mine && <Graph review={review} mine={mine} numbered={[]} share={share} />}
      {costliest && (
        <>
          <h2>{t("The costliest so far, in turn {turn}", { turn: costliest.turn })}</h2>
          <Comparison mistake={costliest} />
        </>
      )}
    </div>
  );
}

const Comparison = ({ mistake }: { mistake: Mistake }) => (
  <>
    <div class="verdict played">
      <RatedMoveText move={mistake.played} title={t("Played")} />
    </div>
    <div class="verdict">
      <RatedMoveText move={mistake.better} title={t("Better")} />
    </div>
  </>
);

function MistakeItem({ id, mistake, number }: { id: string; mistake: Mistake; number: number }) {
  const { index, turn } = mistake;
  const { attempt, problem } = useAttempt();
  const retry = async () => go("game", await backend.games.retry(id, index));
  return (
    <li>
      <h2>
        <span class="numeral">{digits(number)}</span>
        {t("Turn {turn}", { turn })}
      </h2>
      <Comparison mistake={mistake} />
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          data-does="retry"
          onClick={() => attempt(retry)}
        >
          {t("Try it from here")}
        </button>
        <a class="button" href={`#/replay/${id}/${index}`}>
          {t("See the table")}
        </a>
      </div>
      <Problem text={problem.value} />
    </li>
  );
}
