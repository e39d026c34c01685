import { effect } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { damage } from "./backend/errors";
import { Puzzles } from "./coach/Puzzles";
import { ReviewScreen } from "./coach/ReviewScreen";
import { DailyScreen } from "./daily/DailyScreen";
import { DeckBuilder } from "./decks/DeckBuilder";
import { Decks } from "./decks/Decks";
import { SharedDeck } from "./decks/SharedDeck";
import { JoinScreen } from "./friends/JoinScreen";
import { SeatLinkScreen } from "./friends/SeatLinkScreen";
import { MyGames } from "./games/MyGames";
import { RepairOffer } from "./games/RepairOffer";
import { entry, noteInEntry } from "./history-entry";
import { Home } from "./home/Home";
import { JourneyScreen } from "./journey/JourneyScreen";
import { ChallengeScreen } from "./online/ChallengeScreen";
import { waitingElsewhere } from "./online/inbox";
import { Leaderboard } from "./online/Leaderboard";
import { MatchScreen } from "./online/MatchScreen";
import { found } from "./online/search";
import { GameScreen } from "./play/GameScreen";
import { isMyTurn } from "./play/session";
import { ProfileScreen } from "./profile/ProfileScreen";
import { DeviceLinkScreen } from "./profile/Recovery";
import { ReplayScreen } from "./replay/ReplayScreen";
import { route } from "./route";
import { RulesText } from "./rules/RulesText";
import { language, theme } from "./settings";
import { digits, t } from "./text/language";
import { Announcer, forgetAnnouncements } from "./ui/Announcer";
import { neverLoseFocus } from "./ui/focus";
import { guardInput } from "./ui/input-guard";
import { allowPageTranslation } from "./ui/page-translation";
import { Page } from "./ui/Screen";
import { Workshop } from "./workshop/Workshop";
import "./styles/index.css";

const TOKEN_LENGTH = 32;

function Screen() {
  const [screen, id = "", last = "", next] = route.value;
  // A dash or an underscore after a link would pass for part of its token.
  const secret = last.slice(0, TOKEN_LENGTH);
  switch (screen) {
    case "game":
      return <GameScreen key={id} id={id} />;
    case "replay":
      return <ReplayScreen key={id + secret} id={id} version={Number(secret)} />;
    case "review":
      return <ReviewScreen key={id} id={id} asked={secret} />;
    case "puzzles":
      return <Puzzles />;
    case "decks":
      return id ? <DeckBuilder key={id} id={id} /> : <Decks />;
    case "deck":
      return <SharedDeck key={id} code={id} />;
    case "journey":
      return <JourneyScreen />;
    case "daily":
      return <DailyScreen />;
    case "match":
      return <MatchScreen key={id} deck={id} />;
    case "profile":
      return <ProfileScreen />;
    case "device":
      return <DeviceLinkScreen key={secret} link={secret} />;
    case "leaderboard":
      return <Leaderboard />;
    case "challenge":
      return <ChallengeScreen key={id} id={id} />;
    case "join":
      return <JoinScreen key={secret} id={id} invite={secret} />;
    case "seat":
    case "watch":
      return <SeatLinkScreen key={secret} id={id} token={secret} screen={next} />;
    case "games":
      return <MyGames />;
    case "workshop":
      return <Workshop key={id} id={id} />;
    case "rules":
      return (
        <Page title={t("Rules")}>
          <RulesText />
        </Page>
      );
  }
  return <Home />;
}

/** `extras` are drawn over every screen. */
export function start(extras?: ComponentChildren): void {
  route.subscribe(() => {
    forgetAnnouncements();
    damage.value = null;
    if (!entry().isSeen) scrollTo(0, 0);
    noteInEntry({ isSeen: true });
  });

  effect(() => {
    const page = document.documentElement;
    page.lang = language.value;
    page.dir = language.value === "fa" ? "rtl" : "ltr";
    page.dataset.theme = theme.value;
    const paper = getComputedStyle(page).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  });

  effect(() => {
    const count = waitingElsewhere.value + Number(isMyTurn.value || found.value !== null);
    const title = count ? t("Your turn! Samurai Duel") : t("Samurai Duel");
    document.title = count > 1 ? `(${digits(count)}) ${title}` : title;
  });

  const root = document.body.appendChild(document.createElement("div"));
  guardInput();
  neverLoseFocus();
  render(
    <>
      <Screen />
      <RepairOffer />
      {extras}
      <Announcer />
    </>,
    root,
  );
  allowPageTranslation(root);
}
