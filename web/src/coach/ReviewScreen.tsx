import { useSignal } from "@preact/signals";
import { call } from "../api/client";
import { keep, loadGame, tokenFor } from "../api/seats";
import type { Mistake, Seating, State } from "../api/types";
import { go, goInstead } from "../route";
import { Scene } from "../table/scene";
import { digits, inLanguage, t } from "../text/language";
import { outcome } from "../text/story";
import { useAttempt } from "../ui/attempt";
import { Choice } from "../ui/controls";
import { Problem } from "../ui/Problem";
import { Notice, Page, useLoaded } from "../ui/Screen";
import { Graph } from "./Graph";
import { Judged } from "./Hints";
import { useReview } from "./reviews";

const AT_FIRST = 3;

async function lastScene(id: string): Promise<Scene> {
  const [, setting, state] = await loadGame<State>(id, "");
  return new Scene(id, setting, state);
}

export function ReviewScreen({ id, asked }: { id: string; asked: string }) {
  const { value, problem } = useLoaded(() => lastScene(id));
  const scene = value.value;
  if (!scene) return <Notice text={problem} />;
  const seat = asked ? Number(asked === "1") : (scene.teller.you ?? 0);
  const { result } = scene.state.value.view;
  const [cause, verdict] = result ? outcome(result, scene.teller) : [];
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
  const { review, progress, problem, tryAgain } = useReview(id, seat);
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
      <label class="reviewing">
        {t("Going over each choice…")}
        <progress value={progress.value} />
      </label>
    );
  const { mistakes, trained } = review.value;
  const dearest = mistakes.slice(0, shown.value);
  return (
    <>
      <Graph review={review.value} mine={mine} numbered={dearest} />
      <p class="review-summary" role="status">
        {mine.summary.map(inLanguage).join(" ")}
      </p>
      <ol class="mistakes">
        {dearest.map((mistake, number) => (
          <Costly key={mistake.index} id={id} mistake={mistake} number={number + 1} />
        ))}
      </ol>
      {mistakes.length > dearest.length && (
        <button type="button" class="link" onClick={() => (shown.value = mistakes.length)}>
          {t("Show more")}
        </button>
      )}
      <p class="aside">
        {t("Each choice is judged by what its player could see at the time.")}{" "}
        {trained
          ? t("The chances suppose that both play well from there on.")
          : t("The coach is untrained for these cards and rules, so its chances are rough.")}
      </p>
    </>
  );
}

function Costly({ id, mistake, number }: { id: string; mistake: Mistake; number: number }) {
  const { index, turn, played, better } = mistake;
  const { attempt, problem } = useAttempt();
  async function retry(): Promise<void> {
    const seating = await call<Seating>(`games/${id}/retry`, { index }, await tokenFor(id));
    keep(seating);
    go("game", seating.id);
  }
  return (
    <li>
      <h2>
        <span class="numeral">{digits(number)}</span>
        {t("Turn {turn}", { turn })}
      </h2>
      <div class="verdict played">
        <Judged verdict={played} title={t("Played")} />
      </div>
      <div class="verdict">
        <Judged verdict={better} title={t("Better")} />
      </div>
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
