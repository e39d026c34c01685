import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Portrait } from "../art/Picture";
import { backend } from "../backend";
import type { Pace, Queue } from "../backend/types";
import { DeckSelect } from "../decks/DeckSelect";
import { asTime, asWait } from "../friends/clocks";
import { NicknameForm, nickname } from "../friends/Nickname";
import { StorageWarning } from "../friends/StorageWarning";
import { GameLink } from "../games/GameLink";
import { useNewGame } from "../home/new-game";
import { language } from "../settings";
import { t } from "../text/language";
import { describe } from "../text/opponents";
import { useAttempt } from "../ui/attempt";
import { Choice } from "../ui/controls";
import { Problem } from "../ui/Problem";
import { Page, useLoaded } from "../ui/Screen";
import { Notifications } from "./Notifications";
import { chosenTerms, findOpponent, leaveQueue, remark, search } from "./search";
import { othersWaiting, termsInWords, useQueue, waitingInWords } from "./terms";

const SECONDS_BEFORE_A_BOT = 10;
const BOT = "search";

const aboutRating = () =>
  t("The game is rated, and whoever moves second starts a few points ahead.");

/** `deck` is one that a link brings along. */
export function MatchScreen({ deck }: { deck: string }) {
  const { queue, refresh } = useQueue(3);
  const request = queue?.slow_request;
  return (
    <Page title={t("Quick match")}>
      {remark.value && (
        <p class="caution" role="status">
          {remark.value}
        </p>
      )}
      {search.value ? (
        <Searching {...search.value} queue={queue} />
      ) : (
        <>
          {request && <SlowRequest {...request} onChange={refresh} />}
          <GamesOn key={request?.until} />
          <Terms brought={deck} queue={queue} onChange={refresh} />
        </>
      )}
      <nav class="buttons">
        <a class="button" href="#/profile">
          {t("My profile")}
        </a>
        <a class="button" href="#/leaderboard">
          {t("Leaderboard")}
        </a>
      </nav>
    </Page>
  );
}

function Searching({ deck, since, queue }: { deck: string | null; since: number; queue?: Queue }) {
  const now = useSignal(Date.now());
  useEffect(() => {
    const timer = setInterval(() => (now.value = Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const { start, problem } = useNewGame();
  const seconds = Math.max(Math.floor((now.value - since) / 1000), 0);
  const count = queue && othersWaiting(queue, "quick", deck !== null);
  const all = Object.values(queue?.waiting ?? {}).reduce(
    (sum, each) => sum + each.standard + each.decks,
    0,
  );
  const elsewhere = all - (count ?? 0);
  return (
    <>
      <section class="searching">
        <Portrait of="left-duellist" />
        <b role="timer" dir="ltr">
          {asTime(seconds)}
        </b>
        <Portrait of="right-duellist" />
        <h2>{t("Looking for an opponent…")}</h2>
        <p class="aside">{termsInWords("quick", deck !== null)}</p>
        <p role="status">
          {count !== undefined && waitingInWords(count)}{" "}
          {Boolean(count) && t("Close ratings are paired first.")}{" "}
          {elsewhere > 0 && t("Waiting for other kinds of game: {count}.", { count: elsewhere })}
        </p>
      </section>
      <StorageWarning />
      <p class="aside">{aboutRating()}</p>
      <button type="button" class="button" data-does="leave-queue" onClick={leaveQueue}>
        {t("Stop looking")}
      </button>
      {seconds >= SECONDS_BEFORE_A_BOT && (
        <button
          type="button"
          class="tile"
          data-does="bot-meanwhile"
          onClick={() => start(deck ? { opponent: BOT, deck } : { opponent: BOT, preset: "even" })}
        >
          <Portrait of={BOT} />
          <span>
            <b>{t("Meanwhile, play a bot: the {name}", { name: describe(BOT).name })}</b>
            <small>{t("You keep your place, and are called when a person comes.")}</small>
          </span>
        </button>
      )}
      <Problem text={problem.value} />
    </>
  );
}

/** Where a slow request's game appears. */
function GamesOn() {
  const { value } = useLoaded(() =>
    backend.library.list({ limit: 20, unfinished: true, opponent: "friend" }),
  );
  const games = value.value?.games.filter(({ pace }) => pace) ?? [];
  return games.length ? (
    <ul class="games">
      {games.map((game) => (
        <li key={game.id}>
          <GameLink game={game} />
        </li>
      ))}
    </ul>
  ) : null;
}

interface SlowRequestProps {
  has_deck: boolean;
  until: number;
  onChange(): Promise<void>;
}

function SlowRequest({ has_deck, until, onChange }: SlowRequestProps) {
  const { attempt, problem } = useAttempt();
  return (
    <section class="panel" data-request="slow">
      <h2>{t("Your request is in")}</h2>
      <p class="aside">{termsInWords("slow", has_deck)}</p>
      <p>
        {t(
          "It stands for {wait}, even if you close this page. The clock starts as soon as you are paired, so look in every day.",
          { wait: asWait(until - Date.now() / 1000, language.value) },
        )}
      </p>
      <Notifications />
      <button
        type="button"
        class="button"
        data-does="withdraw"
        onClick={() => attempt(() => backend.matches.leave("slow").then(onChange))}
      >
        {t("Withdraw")}
      </button>
      <Problem text={problem.value} />
    </section>
  );
}

interface TermsProps {
  brought: string;
  queue?: Queue;
  onChange(): Promise<void>;
}

function Terms({ brought, queue, onChange }: TermsProps) {
  const pace = useSignal<Pace>(chosenTerms.value.pace);
  const deck = useSignal(brought || (chosenTerms.value.deck ?? ""));
  const hasDeck = useSignal(deck.value !== "");
  const { attempt, problem } = useAttempt();
  async function ask(): Promise<void> {
    chosenTerms.value = { pace: pace.value, deck: (hasDeck.value && deck.value) || null };
    const own = await backend.profile.load();
    if (nickname.value !== (own?.name ?? "")) await backend.profile.edit({ name: nickname.value });
    await findOpponent();
    await onChange();
    scrollTo(0, 0);
  }
  return (
    <>
      <NicknameForm does="find" label={t("Find an opponent")} onSubmit={() => attempt(ask)}>
        <Choice
          title={t("Cards")}
          value={hasDeck.value}
          options={
            [
              [false, t("Standard deck")],
              [true, t("Four clans")],
            ] as const
          }
          onChange={(value) => (hasDeck.value = value)}
        />
        {hasDeck.value && <DeckSelect title={t("Your deck")} value={deck} />}
        <Choice
          title={t("Clock")}
          value={pace.value}
          options={
            [
              ["quick", t("Three minutes each")],
              ["slow", t("A day for each turn")],
            ] as const
          }
          onChange={(value) => (pace.value = value)}
        />
        <p class="aside" role="status">
          {aboutRating()} {queue && waitingInWords(othersWaiting(queue, pace.value, hasDeck.value))}
        </p>
      </NicknameForm>
      <Problem text={problem.value} />
    </>
  );
}
