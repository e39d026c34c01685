import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Backdrop, Portrait } from "../art/Picture";
import { backend } from "../backend";
import type { GameQuery } from "../backend/backend";
import type { Summary } from "../backend/types";
import { FriendOptions } from "../friends/FriendOptions";
import { WifiSetting } from "../friends/Wifi";
import { NotKeptWarning } from "../games/NotKeptWarning";
import { InboxTile } from "../online/InboxTile";
import { refreshInbox, waitingElsewhere } from "../online/inbox";
import { MatchTile } from "../online/MatchTile";
import { isHosted } from "../online/site";
import { go } from "../route";
import { t } from "../text/language";
import { describe, fromMySide, LEVELS, opponentPortrait } from "../text/opponents";
import { useAttempt } from "../ui/attempt";
import { IconButton, LanguageButton, Preferences } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/Screen";
import { chosenCards, chosenSet, STANDARD } from "./card-sets";
import { chosenOptions, useChangeCount } from "./house-rules";
import { useNewGame } from "./new-game";
import { Opponents } from "./Opponents";
import { Options } from "./Options";
import { downloadStandardBox } from "./printing";

const latest = async (wanted: Omit<GameQuery, "limit">) =>
  (await backend.library.list({ ...wanted, limit: 1 })).games[0];

const loadLatestGames = () =>
  Promise.all([
    latest({}),
    latest({ unfinished: true }),
    latest({ unfinished: true, opponent: "teacher" }),
  ]);

export function Home() {
  const { start, problem } = useNewGame(chosenCards);
  const sheet = useSignal<"options" | "settings" | "friend" | null>(null);
  const { value: listed, problem: unlisted } = useLoaded(loadLatestGames);
  const [lastGame, unfinished, lesson] = listed.value ?? [];
  const learn = () => (lesson ? go("game", lesson.id) : start({ opponent: "teacher" }));
  const rival = LEVELS.find((level) => level === lastGame?.opponent) ?? LEVELS[0];
  const changed = useChangeCount() + Number(chosenSet.value !== STANDARD);
  const options = chosenOptions();
  const printing = useAttempt();
  useEffect(() => void (listed.value && refreshInbox()), [listed.value]);
  const isAwaited = waitingElsewhere.value > 0;
  const close = () => (sheet.value = null);

  return (
    <main class="home">
      <header class="bar">
        <IconButton
          icon="sliders"
          label={t("Settings")}
          onClick={() => (sheet.value = "settings")}
        />
        {backend.hasServer && (
          <button
            type="button"
            class="icon-button"
            data-does="print"
            aria-label={t("Print the game (PDF)")}
            title={t("Print the game (PDF)")}
            onClick={() => printing.attempt(downloadStandardBox)}
          >
            <Icon name={printing.busy.value ? "hourglass" : "print"} />
          </button>
        )}
        {isHosted.value && (
          <a
            class="icon-button"
            href="#/profile"
            aria-label={t("My profile")}
            title={t("My profile")}
          >
            <Icon name="person" />
          </a>
        )}
        <LanguageButton />
      </header>
      <div class="banner">
        <Backdrop of="panorama" />
        <Portrait of="left-duellist" look="duellist" />
        <Portrait of="right-duellist" look="duellist" />
        <div class="title">
          <Portrait of="icon" />
          <h1 tabIndex={-1} data-focus-home>
            {t("Samurai Duel")}
          </h1>
          <p>{t("Hide your samurai. Reveal them in time. Strike the Shogun.")}</p>
        </div>
      </div>
      <div class="ways">
        <Problem text={printing.problem.value || unlisted} />
        {printing.busy.value && <p role="status">{t("Making the file…")}</p>}
        <NotKeptWarning />
        <div class="first-way">
          <InboxTile />
          {unfinished && !isAwaited && <CarryOn game={unfinished} />}
          {listed.value && !lastGame && !isAwaited && (
            <button type="button" class="tile carry-on" data-does="learn" onClick={learn}>
              <Portrait of="teacher" />
              <span>
                <b>{t("New here? Learn to play")}</b>
                <small>{describe("teacher").about}</small>
              </span>
            </button>
          )}
          {lastGame?.opponent === "journey" && !unfinished && !isAwaited && (
            <a class="tile carry-on" href="#/journey">
              <Portrait of="journey" />
              <span>
                <b>{t("Back to the journey")}</b>
                <small>
                  {t("Your last duel was with {name}", { name: fromMySide(lastGame).name })}
                </small>
              </span>
            </a>
          )}
          {lastGame && lastGame.opponent !== "journey" && !unfinished && !isAwaited && (
            <button
              type="button"
              class="tile carry-on"
              data-does="play"
              onClick={() => start({ opponent: rival, ...options })}
            >
              <Portrait of={rival} />
              <span>
                <b>{t("Play")}</b>
                <small>{t("Face the {name}", { name: describe(rival).name })}</small>
              </span>
            </button>
          )}
        </div>
        <MatchTile />
        <nav class="modes" aria-label={t("The four clans")}>
          {(
            [
              ["journey", t("Journey")],
              ["daily", t("Daily")],
              ["decks", t("Decks")],
            ] as const
          ).map(([screen, name]) => (
            <a key={screen} class="tile" href={`#/${screen}`}>
              <Portrait of={screen} />
              <b>{name}</b>
            </a>
          ))}
        </nav>
        <h2>{t("Choose your opponent")}</h2>
        <Opponents
          friendsServer={backend.friendsServer}
          onInvite={() => (sheet.value = "friend")}
          onStart={(opponent) => start({ opponent, ...options })}
        />
        <Problem text={problem.value} />
        <nav class="links">
          <button
            type="button"
            class="link"
            data-does="options"
            onClick={() => (sheet.value = "options")}
          >
            <Icon name="cards" />
            {changed ? t("Options ({count})", { count: changed }) : t("Options")}
          </button>
          <a class="link" href="#/games">
            <Icon name="log" />
            {t("My games")}
          </a>
          <a class="link" href="#/puzzles">
            <Icon name="puzzle" />
            {t("Puzzles")}
          </a>
          <a class="link" href="#/rules">
            <Icon name="book" />
            {t("Rules")}
          </a>
          <button type="button" class="link" data-does="lesson" onClick={learn}>
            <Icon name="hint" />
            {t("Lesson")}
          </button>
          <a class="link" href="#/workshop">
            <Icon name="brush" />
            {t("Workshop")}
          </a>
        </nav>
      </div>
      {sheet.value === "options" && (
        <Dialog title={t("Game options")} onClose={close}>
          <Options />
        </Dialog>
      )}
      {sheet.value === "friend" && (
        <Dialog title={t("Play a friend")} onClose={close}>
          <FriendOptions options={options} />
        </Dialog>
      )}
      {sheet.value === "settings" && (
        <Dialog title={t("Settings")} onClose={close}>
          <Preferences />
          {backend.hasServer && <WifiSetting />}
          <p class="aside">
            {t(
              "Emblems by Lorc and Delapouite of game-icons.net (CC BY 3.0). The typeface is Vazirmatn.",
            )}
          </p>
          <a class="link" href="static/notices.txt">
            {t("Credits and licences")}
          </a>
        </Dialog>
      )}
    </main>
  );
}

function CarryOn({ game }: { game: Summary }) {
  const { name, mine, theirs } = fromMySide(game);
  return (
    <a class="tile carry-on" href={`#/game/${game.id}`}>
      <Portrait of={opponentPortrait(game)} />
      <span>
        <b>{game.pace === "quick" ? t("Your match is on the clock") : t("Carry on")}</b>
        <small>
          {game.joined === false
            ? t("Waiting for a friend to join")
            : t("{name}, turn {turn}, {mine} to {theirs}", { name, turn: game.turn, mine, theirs })}
        </small>
      </span>
    </a>
  );
}
