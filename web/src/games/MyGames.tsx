import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Refusal } from "../api/client";
import { deleteGame, myGames } from "../api/seats";
import type { Summary } from "../api/types";
import { language } from "../settings";
import { digits, t } from "../text/language";
import { describe, fromMySide, LEVELS } from "../text/opponents";
import { IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Emblem } from "../ui/Icon";
import { Page, useLoaded } from "../ui/Screen";
import { exportRecord, importRecord } from "./files";

const AT_A_TIME = 30;

export function MyGames() {
  const { value: games, problem } = useLoaded(myGames);
  const news = useSignal({ text: "", bad: false });
  const doomed = useSignal<Summary | null>(null);
  const shown = useSignal(AT_A_TIME);
  const picker = useRef<HTMLInputElement>(null);

  async function attempt(work: Promise<void>, done = "", about = ""): Promise<void> {
    try {
      await work;
      games.value = await myGames();
      news.value = { text: done, bad: false };
    } catch (error) {
      news.value = { text: `${about} ${(error as Refusal).message}`, bad: true };
    }
  }

  function onFile(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    const failed = t("{file} can't be imported.", { file: file?.name ?? "" });
    if (file) attempt(importRecord(file), t("The game is imported."), failed);
    input.value = "";
  }

  const all = games.value ?? [];
  return (
    <Page title={t("My games")}>
      <Results games={all} />
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        {t("Import a record")}
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => onFile(currentTarget)}
      />
      <p role="status" class={problem || news.value.bad ? "problem" : ""}>
        {problem ?? news.value.text}
      </p>
      {games.value?.length === 0 && <p class="aside">{t("Your games will be listed here.")}</p>}
      <ul class="games">
        {all.slice(0, shown.value).map((game) => (
          <li key={game.id}>
            <GameLink game={game} />
            {game.result && (
              <IconButton
                icon="download"
                label={t("Export the record")}
                onClick={() => attempt(exportRecord(game.id))}
              />
            )}
            <IconButton icon="bin" label={t("Delete")} onClick={() => (doomed.value = game)} />
          </li>
        ))}
      </ul>
      {all.length > shown.value && (
        <button type="button" class="link" onClick={() => (shown.value += AT_A_TIME)}>
          {t("Show more")}
        </button>
      )}
      {doomed.value && (
        <Dialog title={t("Delete this game for good?")} onClose={() => (doomed.value = null)}>
          <p>
            {fromMySide(doomed.value).name}: {standing(doomed.value)}
          </p>
          <div class="buttons">
            <button type="button" class="button" onClick={() => (doomed.value = null)}>
              {t("Keep it")}
            </button>
            <button
              type="button"
              class="button primary"
              onClick={() => {
                if (doomed.value) attempt(deleteGame(doomed.value.id), t("The game is deleted."));
                doomed.value = null;
              }}
            >
              {t("Delete")}
            </button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}

function standing({ result, opponent, turn, seat, player }: Summary): string {
  if (!result && opponent === "friend") return player === seat ? t("Your turn") : t("Their turn");
  if (!result) return t("Carry on from turn {turn}", { turn });
  if (result.winner === null) return t("Drawn");
  if (opponent !== "local") return result.winner === seat ? t("Won") : t("Lost");
  return t("{name} won", { name: result.winner ? t("Player 2") : t("Player 1") });
}

function GameLink({ game }: { game: Summary }) {
  const { name, emblem, mine, theirs } = fromMySide(game);
  const locale = language.value === "fa" ? "fa-u-ca-persian" : "en-GB";
  const when = new Date(game.updated * 1000).toLocaleDateString(locale, { dateStyle: "medium" });
  const notes = [
    t("{mine} to {theirs}", { mine, theirs }),
    when,
    ...(game.helped ? [t("with help")] : []),
  ];
  return (
    <a class="tile" href={`#/${game.result ? "replay" : "game"}/${game.id}`}>
      <Emblem name={emblem} />
      <span>
        <b>
          {game.imported ? t("Imported game") : name}: {standing(game)}
        </b>
        <small>{notes.join(" – ")}</small>
      </span>
    </a>
  );
}

function Results({ games }: { games: Summary[] }) {
  const columns: [string, (game: Summary) => boolean][] = [
    [t("Won"), ({ result, helped }) => result?.winner === 0 && !helped],
    [t("Won with help"), ({ result, helped }) => result?.winner === 0 && helped],
    [t("Lost"), ({ result }) => result?.winner === 1],
    [t("Drawn"), ({ result }) => result?.winner === null],
  ];
  return (
    <table class="results">
      <thead>
        <tr>
          <th scope="col">{t("Opponent")}</th>
          {columns.map(([title]) => (
            <th scope="col" key={title}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {LEVELS.map((level) => (
          <tr key={level}>
            <th scope="row">{describe(level).name}</th>
            {columns.map(([title, counts]) => (
              <td key={title}>
                {digits(games.filter((game) => game.opponent === level && counts(game)).length)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
