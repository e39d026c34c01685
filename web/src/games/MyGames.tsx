import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { deleteGame, isShared, myGames } from "../api/seats";
import type { Summary } from "../api/types";
import { language } from "../settings";
import { digits, t } from "../text/language";
import { describe, fromMySide, LEVELS } from "../text/opponents";
import { useAttempt } from "../ui/attempt";
import { IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Emblem } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { Page, useLoaded } from "../ui/Screen";
import { exportGame, importGame } from "./files";

const AT_A_TIME = 30;

export function MyGames() {
  const { value: games, problem: unloaded } = useLoaded(myGames);
  const { attempt, problem } = useAttempt();
  const news = useSignal("");
  const deleting = useSignal<string | null>(null);
  const shown = useSignal(AT_A_TIME);
  const picker = useRef<HTMLInputElement>(null);

  /** The list is read again even after a failure, which may be because it was out of date. */
  async function change(work: Promise<string>): Promise<void> {
    news.value = "";
    try {
      news.value = await work;
    } finally {
      games.value = await myGames().catch(() => games.value);
    }
  }

  async function importFile(file: File): Promise<string> {
    const isNew = await importGame(file).catch(({ message }: Error) => {
      throw new Error(`${t("{file} can't be imported.", { file: file.name })} ${message}`);
    });
    return isNew ? t("The game is imported.") : t("You have this game already.");
  }

  function onFile(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    if (file) attempt(() => change(importFile(file)));
    input.value = "";
  }

  const all = games.value ?? [];
  const doomed = all.find(({ id }) => id === deleting.value);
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
      <div role="status">
        {news.value}
        <Problem text={unloaded ?? problem.value} />
      </div>
      {games.value?.length === 0 && <p class="aside">{t("Your games will be listed here.")}</p>}
      <ul class="games">
        {all.slice(0, shown.value).map((game) => (
          <Row key={game.id} game={game} onDelete={() => (deleting.value = game.id)} />
        ))}
      </ul>
      {all.length > shown.value && (
        <button type="button" class="link" onClick={() => (shown.value += AT_A_TIME)}>
          {t("Show more")}
        </button>
      )}
      {doomed && (
        <Deleting
          game={doomed}
          onDelete={() => change(deleteGame(doomed).then(() => t("The game is deleted.")))}
          onClose={() => (deleting.value = null)}
        />
      )}
    </Page>
  );
}

function Row({ game, onDelete }: { game: Summary; onDelete(): void }) {
  const { attempt, problem } = useAttempt();
  return (
    <li>
      <GameLink game={game} />
      {game.result && (
        <IconButton
          icon="download"
          label={t("Export the record")}
          onClick={() => attempt(() => exportGame(game.id))}
        />
      )}
      <IconButton icon="bin" label={t("Delete")} onClick={onDelete} />
      <Problem text={problem.value} />
    </li>
  );
}

interface DeletingProps {
  game: Summary;
  onDelete(): Promise<void>;
  onClose(): void;
}

function Deleting({ game, onDelete, onClose }: DeletingProps) {
  const { attempt, problem } = useAttempt();
  const resigns = isShared(game) && !game.result;
  return (
    <Dialog title={t("Delete this game for good?")} onClose={onClose}>
      <p>
        {fromMySide(game).name}: {standing(game)}
      </p>
      {resigns && <p>{t("This game is still on, so to leave it you must resign.")}</p>}
      {isShared(game) && <p class="aside">{t("Your friend keeps their copy.")}</p>}
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          {t("Keep it")}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => attempt(() => onDelete().then(onClose))}
        >
          {resigns ? t("Resign and delete") : t("Delete")}
        </button>
      </div>
      <Problem text={problem.value} />
    </Dialog>
  );
}

function standing({ result, opponent, turn, seat, player, joined }: Summary): string {
  if (!result && joined === false) return t("Waiting for a friend to join");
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
    ...(game.joined === false ? [] : [t("{mine} to {theirs}", { mine, theirs })]),
    when,
    ...(game.helped ? [t("with help")] : []),
    ...(game.imported ? [t("imported")] : []),
  ];
  return (
    <a class="tile" href={`#/${game.result ? "replay" : "game"}/${game.id}`}>
      <Emblem name={emblem} />
      <span>
        <b>
          {name}: {standing(game)}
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
