import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { dropUnusedUploads } from "../art/own-pictures";
import { Picture, Portrait } from "../art/Picture";
import { backend } from "../backend";
import type { CardData, SetData, WorkshopInfo } from "../backend/types";
import { aboutSet, bundledSets, loadBundled, setName } from "../home/card-sets";
import { go } from "../route";
import { listed, t, tn } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Confirm } from "../ui/Confirm";
import { IconButton } from "../ui/controls";
import { Problem } from "../ui/Problem";
import { Notice, Page, useLoaded } from "../ui/Screen";
import { StudyFailure } from "./Balance";
import { useChecked } from "./checking";
import { pictureOf } from "./fields";
import { importSet } from "./outputs";
import { Notes } from "./Remarks";
import { SetScreen } from "./SetScreen";
import {
  begin,
  current,
  drafts,
  dropDraftsThatWereSaved,
  files,
  loadSavedSets,
  remove,
  saved,
  withUnusedName,
} from "./saved-sets";

async function loadAll(): Promise<WorkshopInfo> {
  const [info] = await Promise.all([backend.workshop.info(), loadSavedSets(), loadBundled()]);
  await dropDraftsThatWereSaved();
  return info;
}

// Then it follows the name.
const withoutId = (card: CardData) => ({ ...card, id: undefined });

export function Workshop({ id }: { id: string }) {
  const { value, problem } = useLoaded(loadAll);
  const set = current(id);
  if (!value.value) return <Notice text={problem ?? t("Workshop")} />;
  if (!id) return <Sets info={value.value} />;
  if (set) return <SetScreen key={id} id={id} set={set} info={value.value} />;
  // The list says why a file can't be opened.
  return id in files.value ? (
    <Sets info={value.value} />
  ) : (
    <Notice text={t("There is no such set here.")} />
  );
}

function Sets({ info }: { info: WorkshopInfo }) {
  const { attempt, busy, problem } = useAttempt();
  const toDelete = useSignal("");
  const picker = useRef<HTMLInputElement>(null);
  const sets = Object.entries({ ...saved.value, ...drafts.value }).sort(([a], [b]) =>
    b.localeCompare(a),
  );
  // Only here, as no editor is open that could put a deleted card back.
  useEffect(dropUnusedUploads, [sets.length]);
  const unreadable = Object.entries(files.value).filter(([id]) => !current(id));

  function onFile(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    if (file) attempt(async () => go("workshop", await importSet(file)));
    input.value = "";
  }

  return (
    <Page title={t("Workshop")}>
      <p>
        {backend.hasServer
          ? t("Design your own cards, see whether they are balanced, play them and print them.")
          : t("Design your own cards, and play them.")}
      </p>
      {sets.length + unreadable.length > 0 && <h2>{t("My sets")}</h2>}
      <ul class="games">
        {sets.map(([id, set]) => (
          <li key={id}>
            <a class="tile" href={`#/workshop/${id}`}>
              <Cover set={set} />
              <span>
                <b dir="auto">{setName(set)}</b>
                <small>
                  {listed([
                    tn("{count} kind of card", "{count} kinds of card", set.cards.length),
                    ...(id in drafts.value ? [t("not saved")] : []),
                  ])}
                </small>
              </span>
            </a>
            <IconButton icon="bin" label={t("Delete")} onClick={() => (toDelete.value = id)} />
          </li>
        ))}
        {unreadable.map(([id, { notes }]) => (
          <li key={id} class="unreadable">
            <div>
              <b>{t("This set's file can't be opened.")}</b>
              <Notes notes={notes} />
            </div>
            <IconButton icon="bin" label={t("Delete")} onClick={() => (toDelete.value = id)} />
          </li>
        ))}
      </ul>
      <StudyFailure />
      <h2>{t("Start a new set from")}</h2>
      <div class="levels starts">
        {Object.entries(bundledSets.value).map(([key, set]) => (
          <button
            type="button"
            key={key}
            class="tile"
            data-set={key}
            onClick={() =>
              go(
                "workshop",
                begin(
                  withUnusedName({
                    cards: set.cards.map(withoutId),
                    name: t("My set {number}", { number: sets.length + 1 }),
                  }),
                ),
              )
            }
          >
            <Cover set={set} />
            <span>
              <b>{setName(set)}</b>
              <small>{aboutSet(key)}</small>
            </span>
          </button>
        ))}
        <button
          type="button"
          class="tile"
          data-does="import"
          onClick={() => picker.current?.click()}
        >
          <Portrait of="teacher" />
          <span>
            <b>{t("A file")}</b>
            <small>
              {busy.value
                ? t("Reading…")
                : `${info.closed.xlsx ? "" : "Excel, "}CSV, TSV, TOML, JSON`}
            </small>
          </span>
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => onFile(currentTarget)}
      />
      <Problem text={problem.value} />
      {toDelete.value && <Deleting id={toDelete.value} onClose={() => (toDelete.value = "")} />}
    </Page>
  );
}

/** The picture of its first card. */
function Cover({ set }: { set: SetData }) {
  const first = useMemo(() => ({ cards: set.cards.slice(0, 1) }), [set]);
  const [card = {}] = first.cards;
  return (
    <Picture recipe={pictureOf(card, useChecked(first).ofCard(card, 0).face)} look="portrait" />
  );
}

function Deleting({ id, onClose }: { id: string; onClose(): void }) {
  const set = current(id);
  return (
    <Confirm title={t("Delete this set for good?")} onConfirm={() => remove(id)} onClose={onClose}>
      <p dir="auto">{set ? setName(set) : `${id}.json`}</p>
    </Confirm>
  );
}
