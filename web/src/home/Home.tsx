import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { myGames } from "../api/client";
import type { Opponent, Summary } from "../api/types";
import { t, tn } from "../text/language";
import { describe, LEVELS } from "../text/opponents";
import { IconButton, LanguageButton, Preferences } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Emblem } from "../ui/Icon";
import { changedRules } from "./house-rules";
import { chosenFirst, chosenRules, Options } from "./Options";
import { useStarter } from "./starter";

export function Home() {
  const { start, problem } = useStarter();
  const sheet = useSignal<"options" | "settings" | null>(null);
  const games = useSignal<Summary[]>([]);
  useEffect(() => {
    myGames().then(
      (found) => (games.value = found),
      () => {},
    );
  }, []);
  const unfinished = games.value.find((game) => !game.result);
  const changed = changedRules(chosenRules.value).length;
  const close = () => (sheet.value = null);

  function opponentButton(opponent: Opponent, rank = 0) {
    const { name, about, emblem } = describe(opponent);
    const first = chosenFirst.value === "random" ? null : chosenFirst.value;
    return (
      <button
        type="button"
        key={opponent}
        class={rank ? "tile level" : "tile"}
        data-opponent={opponent}
        onClick={() => start({ opponent, first, rules: chosenRules.value })}
      >
        <Emblem name={emblem} />
        <span>
          <b>{name}</b>
          <small>{about}</small>
        </span>
        {rank > 0 && (
          <span
            class="rank"
            style={{ "--rank": rank }}
            role="img"
            aria-label={t("Level {rank}", { rank })}
          />
        )}
      </button>
    );
  }

  return (
    <main class="home">
      <header class="bar">
        <IconButton
          icon="sliders"
          label={t("Settings")}
          onClick={() => (sheet.value = "settings")}
        />
        <LanguageButton />
      </header>
      <div class="banner">
        <span class="sun">
          <Emblem name="samurai-helmet" />
        </span>
        <h1>{t("Samurai Duel")}</h1>
        <p>{t("Hide your samurai. Reveal them in time. Strike the Shogun.")}</p>
      </div>
      <div class="ways">
        {unfinished && <CarryOn game={unfinished} />}
        <h2>{t("Choose your opponent")}</h2>
        <div class="levels">{LEVELS.map((level, index) => opponentButton(level, index + 1))}</div>
        {opponentButton("local")}
        <p class="problem" role="alert">
          {problem.value}
        </p>
        <button
          type="button"
          class="link"
          data-does="options"
          onClick={() => (sheet.value = "options")}
        >
          {changed
            ? tn("Game options: {count} house rule", "Game options: {count} house rules", changed)
            : t("Game options")}
        </button>
      </div>
      {sheet.value === "options" && (
        <Dialog title={t("Game options")} onClose={close}>
          <Options />
        </Dialog>
      )}
      {sheet.value === "settings" && (
        <Dialog title={t("Settings")} onClose={close}>
          <Preferences />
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
  const { name, emblem } = describe(game.opponent);
  const [mine, theirs] = game.points;
  return (
    <a class="tile carry-on" href={`#/game/${game.id}`}>
      <Emblem name={emblem} />
      <span>
        <b>{t("Carry on")}</b>
        <small>
          {t("{name}, turn {turn}, {mine} to {theirs}", { name, turn: game.turn, mine, theirs })}
        </small>
      </span>
    </a>
  );
}
