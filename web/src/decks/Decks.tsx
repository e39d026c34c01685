import { Portrait } from "../art/Picture";
import { backend } from "../backend";
import type { SavedDeck } from "../backend/types";
import { go } from "../route";
import { inLanguage, t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { CodeForm } from "../ui/CodeForm";
import { Problem } from "../ui/Problem";
import { Loading, Page, useLoaded } from "../ui/Screen";
import { aboutClan, addDeck, crestOf, deckForCode, titled, withPool } from "./pool";

export function Decks() {
  const { value, problem: unloaded } = useLoaded(() => withPool(backend.progress.decks()));
  const { attempt, problem } = useAttempt();
  const [pool, decks = []] = value.value ?? [];
  // An empty one that was begun and left serves again.
  const empty = decks.find(({ cards, name }) => !name && !Object.keys(cards).length);
  const begin = async () => go("decks", empty?.id ?? (await addDeck({})));
  return (
    <Page title={t("Decks")}>
      {!pool && <Loading problem={unloaded} />}
      {pool && (
        <>
          <p>
            {t("Choose a clan, and build {size} cards from its own and the neutral ones.", {
              size: pool.size,
            })}
          </p>
          <div class="deck-list">
            {titled(
              pool,
              decks.filter((deck) => deck !== empty),
            ).map((deck) => (
              <DeckTile key={deck.id} deck={deck} />
            ))}
          </div>
          <button
            type="button"
            class="button primary"
            data-does="new-deck"
            onClick={() => attempt(begin)}
          >
            {t("New deck")}
          </button>
          <Problem text={problem.value} />
          <h2>{t("Starter decks")}</h2>
          <div class="deck-list">
            {pool.starters.map(({ id, name }) => (
              <a key={id} class="tile" href={`#/deck/${id}`}>
                <Portrait of={crestOf(id)} />
                <span>
                  <b>{inLanguage(name)}</b>
                  <small>{aboutClan(pool, id)}</small>
                </span>
              </a>
            ))}
          </div>
          <DeckCodeForm />
        </>
      )}
    </Page>
  );
}

function DeckTile({ deck }: { deck: SavedDeck & { title: string } }) {
  const [problem] = deck.problems;
  return (
    <a class="tile" href={`#/decks/${deck.id}`}>
      <Portrait of={crestOf(deck.clan)} />
      <span>
        <b>
          <bdi>{deck.title}</bdi>
        </b>
        <small class={problem ? "unready" : ""}>
          {problem ? inLanguage(problem.words) : t("Ready to play")}
        </small>
      </span>
    </a>
  );
}

function DeckCodeForm() {
  async function open(typed: string): Promise<void> {
    // A whole link may be pasted.
    const given = typed.replace(/^.*#\/deck\/(\w+).*$/, "$1");
    go("deck", (await deckForCode(given)).code ?? given.trim());
  }
  return (
    <CodeForm
      label={t("Open a deck by its code")}
      field={{ name: "deck-code", autocapitalize: "off", maxLength: 200 }}
      onOpen={open}
    />
  );
}
