import { at } from "../backend/types";
import { CardFace } from "../cards/Card";
import { spoken } from "../cards/deck";
import { storedSignal } from "../storage";
import { useTable } from "../table/context";
import { inLanguage, t } from "../text/language";
import { Dialog } from "../ui/Dialog";

/** In English, joined by commas. */
export const knownKeywords = storedSignal("keywords", "");

/** Explains each keyword once, when a card that has it first comes into view. */
export function KeywordLesson() {
  const { state, log, deck } = useTable().scene;
  const { sides } = state.value.view;
  const inView = [
    ...(at(sides, 0).hand ?? []),
    ...sides.flatMap(({ field, specials }) => [...field, ...specials]),
    ...log.value.flatMap((event) => (event.type === "ambushed" ? [event.card] : [])),
  ];
  const known = knownKeywords.value.split(",");
  const lessons = new Map(
    inView
      .map(deck.face)
      .flatMap((face) =>
        face.parts.flatMap(({ term, meaning }) =>
          term && meaning && !known.includes(term.en)
            ? [[term.en, { face, term, meaning }] as const]
            : [],
        ),
      ),
  );
  if (!lessons.size) return null;
  const close = () => (knownKeywords.value = [...known, ...lessons.keys()].join());
  return (
    <Dialog title={t("A new keyword")} onClose={close}>
      {[...lessons].map(([key, { face, term, meaning }]) => (
        <div key={key} class="explained">
          <span class="card" role="img" aria-label={spoken(face)}>
            <CardFace face={face} />
          </span>
          <div>
            <h3>{inLanguage(term)}</h3>
            <p>{inLanguage(meaning)}</p>
          </div>
        </div>
      ))}
      <button type="button" class="button primary" data-does="learnt" onClick={close}>
        {t("Got it")}
      </button>
    </Dialog>
  );
}
