import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { backend } from "../backend";
import { isShared, type ResultCount, type Summary } from "../backend/types";
import { OpponentActions } from "../online/Opponent";
import { digits, t } from "../text/language";
import { describe, fromMySide, LEVELS } from "../text/opponents";
import { useAttempt } from "../ui/attempt";
import { Confirm } from "../ui/Confirm";
import { IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { Problem } from "../ui/Problem";
import { Page } from "../ui/Screen";
import { downloadBackup, readBackup, restore } from "./backup";
import { GameLink, standing } from "./GameLink";
import { useGameList } from "./game-list";
import { NotKeptWarning } from "./NotKeptWarning";

async function exportGame(id: string): Promise<void> {
  const text = JSON.stringify(await backend.library.export(id), null, 1);
  download(`samurai-${id}.json`, new Blob([text], { type: "application/json" }));
}

async function deleteGame(game: Summary): Promise<string> {
  // Looking counts a result, which would otherwise pass for a defeat.
  if (game.opponent === "journey") await backend.progress.journey();
  if (game.opponent === "daily") await backend.progress.daily();
  await backend.library.delete(game);
  return t("The game is deleted.");
}

export function MyGames() {
  const { list, problem: unloaded, reload, showMore } = useGameList();
  const { attempt, busy, problem } = useAttempt();
  const status = useSignal("");
  const deleting = useSignal<string | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  /** The list is read again even after a failure, which may be because it was out of date. */
  async function change(work: Promise<string>): Promise<void> {
    status.value = "";
    try {
      status.value = await work;
    } finally {
      await reload().catch(() => {});
    }
  }

  async function importFile(file: File): Promise<string> {
    const refuse = ({ message }: Error) => {
      const advice = t("Choose a whole exported game or backup. Card files go into the Workshop.");
      throw new Error(
        `${t("{file} can't be imported.", { file: file.name })} ${message}\n${advice}`,
      );
    };
    const backup = await readBackup(file).catch(refuse);
    if (backup) return restore(backup);
    const isNew = await backend.library.import(file).catch(refuse);
    return isNew ? t("The game is imported.") : t("You have this game already.");
  }

  function onFile(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    if (file) attempt(() => change(importFile(file)));
    input.value = "";
  }

  const { games = [], results = [], hasMore } = list ?? {};
  const toDelete = games.find(({ id }) => id === deleting.value);
  return (
    <Page title={t("My games")}>
      <Results results={results} />
      <NotKeptWarning />
      <div class="buttons">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {t("Import a record or a backup")}
        </button>
        {backend.library.backUp && (
          <button
            type="button"
            class="button"
            data-does="back-up"
            onClick={() => attempt(() => change(downloadBackup()))}
          >
            {t("Back up everything")}
          </button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => onFile(currentTarget)}
      />
      <div role="status">
        {busy.value ? t("One moment…") : status.value}
        <Problem text={unloaded ?? problem.value} />
      </div>
      {list?.games.length === 0 && <p class="aside">{t("Your games will be listed here.")}</p>}
      <ul class="games">
        {games.map((game) => (
          <Row key={game.id} game={game} onDelete={() => (deleting.value = game.id)} />
        ))}
      </ul>
      {hasMore && (
        <button type="button" class="link" onClick={() => attempt(showMore)}>
          {t("Show more")}
        </button>
      )}
      {toDelete && (
        <Deleting
          game={toDelete}
          onDelete={() => change(deleteGame(toDelete))}
          onClose={() => (deleting.value = null)}
        />
      )}
    </Page>
  );
}

function Row({ game, onDelete }: { game: Summary; onDelete(): void }) {
  const { attempt, problem } = useAttempt();
  const isAsking = useSignal(false);
  return (
    <li>
      <GameLink game={game} />
      {game.result && isShared(game) && (
        <IconButton icon="sword" label={t("Play again")} onClick={() => (isAsking.value = true)} />
      )}
      {isAsking.value && (
        <Dialog title={t("Play again")} onClose={() => (isAsking.value = false)}>
          <OpponentActions id={game.id} offersRematch={!game.rematch} />
        </Dialog>
      )}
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
  const resigns = isShared(game) && !game.result;
  return (
    <Confirm
      title={t("Delete this game for good?")}
      yes={resigns ? t("Resign and delete") : undefined}
      onConfirm={onDelete}
      onClose={onClose}
    >
      <p>
        {fromMySide(game).name}: {standing(game)}
      </p>
      {resigns && <p>{t("This game is still on, so to leave it you must resign.")}</p>}
      {game.opponent === "journey" && !game.result && (
        <p>{t("In your journey, that counts as a defeat.")}</p>
      )}
      {isShared(game) && <p class="aside">{t("Your friend keeps their copy.")}</p>}
    </Confirm>
  );
}

function Results({ results }: { results: ResultCount[] }) {
  if (!LEVELS.some((level) => results.some(({ opponent }) => opponent === level))) return null;
  const columns: [string, (result: ResultCount) => boolean][] = [
    [t("Won"), ({ winner, helped }) => winner === 0 && !helped],
    [t("Won with help"), ({ winner, helped }) => winner === 0 && helped],
    [t("Lost"), ({ winner }) => winner === 1],
    [t("Drawn"), ({ winner }) => winner === null],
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
                {digits(
                  results
                    .filter((each) => each.opponent === level && counts(each))
                    .reduce((sum, { count }) => sum + count, 0),
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
