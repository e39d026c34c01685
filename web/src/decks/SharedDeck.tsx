import { goInstead } from "../route";
import { inLanguage, t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Problem } from "../ui/Problem";
import { Loading, Page, useLoaded } from "../ui/Screen";
import { DeckActions } from "./DeckActions";
import { DeckCards } from "./DeckCards";
import { aboutClan, addDeck, clanName, deckForCode, withPool } from "./pool";

/** A starter by its name, or anybody's deck by its code. */
export function SharedDeck({ code }: { code: string }) {
  const { value, problem: unloaded } = useLoaded(() => withPool(deckForCode(code)));
  const { attempt, problem } = useAttempt();
  const back = ["#/decks", t("Decks")] as const;
  if (!value.value)
    return (
      <Page title={t("Decks")} back={back}>
        <Loading problem={unloaded} />
      </Page>
    );
  const [pool, deck] = value.value;
  const starter = pool.starters.find(({ id }) => id === code);
  const about = aboutClan(pool, deck.clan);
  const title = starter
    ? inLanguage(starter.name)
    : t("A shared {clan} deck", { clan: clanName(pool, deck.clan) });
  return (
    <Page title={title} back={back}>
      {starter && about && <p>{about}</p>}
      <Problem text={deck.problems.map(({ words }) => inLanguage(words)).join("\n")} />
      <DeckActions pool={pool} code={deck.code} />
      <button
        type="button"
        class="button"
        data-does="copy-deck"
        onClick={() => attempt(async () => goInstead("decks", await addDeck(deck.cards)))}
      >
        {t("Save a copy to change")}
      </button>
      <Problem text={problem.value} />
      <DeckCards pool={pool} cards={deck.cards} />
    </Page>
  );
}
