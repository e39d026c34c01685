import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { backend } from "../backend";
import { BackendError } from "../backend/errors";
import type { Pool } from "../backend/types";
import { goInstead } from "../route";
import { inLanguage, t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Confirm } from "../ui/Confirm";
import { IconButton } from "../ui/controls";
import { Problem } from "../ui/Problem";
import { Loading, Page, useLoaded } from "../ui/Screen";
import { CardPicker } from "./CardPicker";
import { ClanChoice } from "./ClanChoice";
import { DeckActions } from "./DeckActions";
import { CostChart } from "./DeckCards";
import { DeckEditing } from "./editing";
import { addDeck, deckName, poolCard, total, withPool } from "./pool";

async function load(id: string) {
  const [pool, decks] = await withPool(backend.progress.decks());
  const deck = decks.find((each) => each.id === id);
  if (!deck) throw new BackendError(404, t("There is no such deck here."));
  return { pool, editing: new DeckEditing(deck, pool.clans[0]?.id ?? "") };
}

export function DeckBuilder({ id }: { id: string }) {
  const { value, problem } = useLoaded(() => load(id));
  return (
    <Page title={t("Build a deck")} back={["#/decks", t("Decks")]} wide>
      {value.value ? <Builder {...value.value} /> : <Loading problem={problem} />}
    </Page>
  );
}

interface Props {
  pool: Pool;
  editing: DeckEditing;
}

function Builder({ pool, editing }: Props) {
  const { name, cards } = editing.draft.value;
  const saved = editing.saved.value;
  const isDeleting = useSignal(false);
  useEffect(() => {
    // If this fails, the next edit meets the conflict and says so.
    const onReturn = () =>
      !document.hidden && editing.isSaved.value && editing.reload().catch(() => {});
    const leaving = new AbortController();
    for (const type of ["visibilitychange", "focus"])
      addEventListener(type, onReturn, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  const lost = Object.keys(cards).filter((id) => !poolCard(pool, id));
  async function remove(): Promise<void> {
    await editing.delete();
    goInstead("decks");
  }
  return (
    <>
      <div class="deck-name">
        <input
          class="text-field"
          name="deck-name"
          dir={name ? "auto" : undefined}
          maxLength={60}
          autocomplete="off"
          aria-label={t("The deck's name")}
          placeholder={deckName(pool, { name: "", clan: saved.clan })}
          value={name}
          onInput={({ currentTarget }) => editing.change({ name: currentTarget.value })}
        />
        <IconButton icon="bin" label={t("Delete")} onClick={() => (isDeleting.value = true)} />
      </div>
      {lost.map((id) => (
        <p key={id} class="caution deck-name">
          <span>{t("{card} is no longer among the cards.", { card: id })}</span>
          <IconButton
            icon="bin"
            label={t("Take it out")}
            onClick={() => editing.setCopies(id, 0)}
          />
        </p>
      ))}
      <ClanChoice pool={pool} editing={editing} />
      <CardPicker pool={pool} editing={editing} />
      <Summary pool={pool} editing={editing} />
      {isDeleting.value && (
        <Confirm
          title={t("Delete this deck for good?")}
          onConfirm={remove}
          onClose={() => (isDeleting.value = false)}
        />
      )}
    </>
  );
}

/** It stays in view at the foot of the screen. */
function Summary({ pool, editing }: Props) {
  const clan = editing.clan.value;
  const { name, cards } = editing.draft.value;
  const { problems, code } = editing.saved.value;
  const { attempt, problem } = useAttempt();
  const failure = editing.failure.value;
  const count = total(cards);
  const starter = pool.starters.find(({ id }) => id === clan)?.cards;
  const ownCard = pool.cards.find((card) => card.clan === clan && starter?.[card.face.id]);
  const verdict = problems.map(({ words }) => inLanguage(words)).join(" ");
  return (
    <section class="deck-summary" aria-label={t("Your deck")}>
      <CostChart pool={pool} cards={cards} />
      <p role="status">
        <b data-count={count}>{t("{count} of {size}", { count, size: pool.size })}</b>
        <small class={verdict ? "unready" : ""}>
          {verdict || (!failure && t("Saved, and ready to play."))}
        </small>
      </p>
      <Problem text={problem.value || (failure ? `${t("Not saved.")} ${failure.message}` : "")} />
      {failure && !failure.isTemporary ? (
        <div class="buttons deck-actions">
          {failure.status === 409 && (
            <button
              type="button"
              class="button"
              data-does="reload-deck"
              onClick={() => attempt(() => editing.reload())}
            >
              {t("Load the newer one")}
            </button>
          )}
          <button
            type="button"
            class="button primary"
            data-does="copy-deck"
            onClick={() => attempt(async () => goInstead("decks", await addDeck(cards, name)))}
          >
            {t("Save as a new deck")}
          </button>
        </div>
      ) : count < pool.size ? (
        <button
          type="button"
          class="button"
          data-does="fill"
          onClick={() => editing.fill(ownCard?.face.id)}
        >
          {t("Fill the rest")}
        </button>
      ) : (
        <DeckActions pool={pool} code={editing.isSaved.value ? code : null} />
      )}
    </section>
  );
}
