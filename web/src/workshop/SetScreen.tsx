import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { noStorage } from "../backend/browser-sets";
import type { CardData, SetData, WorkshopInfo } from "../backend/types";
import { CardFace } from "../cards/Card";
import { copiesOfFace, spoken } from "../cards/deck";
import { setName } from "../home/card-sets";
import { language } from "../settings";
import { t } from "../text/language";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { Page } from "../ui/Screen";
import { Balance, StudyFailure, StudyProgressBar } from "./Balance";
import { CardEditor } from "./CardEditor";
import { useChecked } from "./checking";
import { copiesOf, numberIn, preview, unusedName, withNames } from "./fields";
import { TextInput } from "./inputs";
import { CardReading, LiveReading } from "./LiveReading";
import { isLive, useLiveReading } from "./live-reading";
import { ExportOptions, importNotes, PrintOptions } from "./outputs";
import { PlayOptions } from "./PlayOptions";
import { Notes, Remarks } from "./Remarks";
import { Saving } from "./Saving";
import { current, discardDraft, drafts, draftsAreLost, edit, files, saved } from "./saved-sets";
import { running } from "./study";

const MOST_KINDS = 64;

type Use = "play" | "balance" | "print" | "export";

export function SetScreen({ id, set, info }: { id: string; set: SetData; info: WorkshopInfo }) {
  const checked = useChecked(set);
  const live = useLiveReading(checked.exact, isLive(info) && checked.isPlayable);
  const open = useSignal<number | Use | null>(null);
  const removed = useSignal<{ name: string; before: SetData; after?: SetData } | null>(null);
  const undo = removed.value?.after === set ? removed.value : null;
  const blank = useRef<{ added?: SetData; takeBack(): void } | null>(null);
  const close = () => ([open.value, blank.current] = [null, null]);
  // A sentence stays as it is typed until its card is closed.
  const isEditing = typeof open.value === "number";
  useEffect(() => {
    if (checked.exact !== set && !isEditing) edit(id, checked.exact);
  }, [checked.exact, isEditing]);
  const splice = (index: number, count: number, ...added: CardData[]) =>
    edit(id, {
      ...set,
      cards: [...set.cards.slice(0, index), ...added, ...set.cards.slice(index + count)],
    });

  function add(index: number, card: CardData): void {
    const names = set.cards.map(({ name }) => name);
    splice(index, 0, { ...card, id: undefined, name: unusedName(card.name, names) });
    open.value = index;
  }

  function addBlank(): void {
    const wasSaved = !(id in drafts.value);
    add(set.cards.length, newCard());
    blank.current = {
      added: current(id),
      takeBack: () => (wasSaved ? discardDraft(id) : edit(id, set)),
    };
  }

  function leaveEditor(): void {
    if (blank.current?.added === set) blank.current.takeBack();
    close();
  }

  const uses: Record<Use, string> = {
    play: t("Play"),
    balance: t("Balance"),
    print: t("Print"),
    export: t("Export"),
  };
  const [first = 0, second = 0] = [0, 1].map((seat) =>
    set.cards.reduce((sum, card) => sum + numberIn(copiesOf(card)[seat]), 0),
  );
  const index = typeof open.value === "number" ? open.value : -1;
  const card = set.cards[index];
  const use = typeof open.value === "string" ? open.value : undefined;
  return (
    <Page title={setName(set)} back={["#/workshop", t("Workshop")]} wide>
      <Notes notes={(id in saved.value ? files.value[id]?.notes : importNotes.value[id]) ?? []} />
      <div class="set-tools">
        <TextInput
          name="set-name"
          label={t("The set's name")}
          value={typeof set.name === "string" ? set.name : set.name ? setName(set) : ""}
          onChange={(name) => edit(id, { ...set, name: name || undefined })}
        />
        <div class="buttons">
          {Object.entries(uses).map(([key, label]) => (
            <button
              type="button"
              key={key}
              class="button"
              data-does={key}
              aria-disabled={!checked.isPlayable}
              onClick={() => (open.value = checked.isPlayable ? (key as Use) : null)}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
      <Saving id={id} set={set} isPlayable={checked.isPlayable} />
      {use !== "balance" && running.value?.id === id && <StudyProgressBar />}
      {use !== "balance" && <StudyFailure id={id} />}
      {!card && <Problem text={checked.problem} />}
      <LiveReading info={info} live={live} isPlayable={checked.isPlayable} />
      <h2>{t("Decks of {first} and {second} cards", { first, second })}</h2>
      <Remarks remarks={checked.ofTheSet} />
      <ul class="card-list" aria-busy={!checked.isCurrent}>
        {set.cards.map((each, at) => {
          const { face, remarks } = checked.ofCard(each, at);
          const shown = preview(each, face, info);
          return (
            <li key={at}>
              <button type="button" class="card" onClick={() => (open.value = at)}>
                <span class="unseen">{spoken(shown)}</span>
                <CardFace face={shown} />
              </button>
              {copiesOfFace(shown)}
              <CardReading live={live} index={at} />
              <Remarks remarks={remarks} />
            </li>
          );
        })}
        {undo && (
          <li>
            <button type="button" class="card new-card" onClick={() => edit(id, undo.before)}>
              {t("Put {card} back", { card: undo.name })}
            </button>
          </li>
        )}
        {set.cards.length < MOST_KINDS && (
          <li>
            <button type="button" class="card new-card" data-does="add" onClick={addBlank}>
              {t("Add a card")}
            </button>
          </li>
        )}
      </ul>
      {card && (
        <Dialog title={t("Edit the card")} onClose={leaveEditor} look="editing">
          <CardEditor
            key={index}
            info={info}
            card={card}
            {...checked.ofCard(card, index)}
            reading={<CardReading live={live} index={index} />}
            onChange={(changed) => splice(index, 1, changed)}
          />
          <div class="set-problems">
            <Remarks remarks={checked.ofTheSet.filter((remark) => !remark.is_warning)} />
            <Problem text={checked.problem || (draftsAreLost.value ? noStorage() : "")} />
          </div>
          <div class="buttons">
            <button
              type="button"
              class="button"
              data-does="remove"
              onClick={() => {
                splice(index, 1);
                removed.value = { name: setName(card), before: set, after: current(id) };
                close();
              }}
            >
              {t("Delete")}
            </button>
            {set.cards.length < MOST_KINDS && (
              <button type="button" class="button" onClick={() => add(index + 1, card)}>
                {t("Duplicate")}
              </button>
            )}
            <button type="button" class="button primary" data-does="done" onClick={close}>
              {t("Done")}
            </button>
          </div>
        </Dialog>
      )}
      {use && (
        <Dialog title={uses[use]} onClose={close} look={use}>
          {use === "play" && <PlayOptions id={id} set={set} />}
          {use === "balance" && <Balance id={id} set={set} faces={checked.faces} info={info} />}
          {use === "print" && <PrintOptions set={set} info={info} />}
          {use === "export" && <ExportOptions id={id} set={set} info={info} />}
        </Dialog>
      )}
    </Page>
  );
}

const newCard = (): CardData => ({
  name: withNames(inOwnLanguage(t("New card"))),
  type: "samurai",
  copies: 1,
  cost: 1,
  power: 2,
});

const inOwnLanguage = (text: string) => ({ en: "", fa: "", [language.value]: text });
