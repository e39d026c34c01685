// Looking things up in the pool.

import { backend } from "../backend";
import type { BackendError } from "../backend/errors";
import type { Copies, Pool, SavedDeck } from "../backend/types";
import { digits, inLanguage, t, tn } from "../text/language";

export const withPool = <Value>(loading: Promise<Value>) =>
  Promise.all([backend.progress.pool(), loading]);

export const total = (cards: Copies) => Object.values(cards).reduce((sum, each) => sum + each, 0);

export const poolCard = (pool: Pool, id: string) => pool.cards.find(({ face }) => face.id === id);

/** The cheapest first. */
export const byCost = (pool: Pool) => [...pool.cards].sort((a, b) => a.face.cost - b.face.cost);

export const facesIn = (pool: Pool, cards: Copies) =>
  byCost(pool).flatMap(({ face }) => (cards[face.id] ? [face] : []));

export function clanName(pool: Pool, id: string | null): string {
  const clan = pool.clans.find((each) => each.id === id);
  return clan ? inLanguage(clan.name) : t("Neutral");
}

export function aboutClan(pool: Pool, id: string | null): string | undefined {
  const about = pool.clans.find((each) => each.id === id)?.about;
  return about ? inLanguage(about) : undefined;
}

export const crestOf = (clan: string | null) => (clan ? `clan-${clan}` : "decks");

export const deckName = (pool: Pool, { name, clan }: Pick<SavedDeck, "name" | "clan">) =>
  name || (clan ? t("My {clan} deck", { clan: clanName(pool, clan) }) : t("New deck"));

/** Each with a `title` that no other has: a name that comes again gets a number. */
export function titled(pool: Pool, decks: readonly SavedDeck[]) {
  const taken = new Set<string>();
  return decks.map((deck) => {
    const name = deckName(pool, deck);
    let title = name;
    for (let number = 2; taken.has(title); number++) title = `${name} (${digits(number)})`;
    taken.add(title);
    return { ...deck, title };
  });
}

/** Gives its id. */
export async function addDeck(cards: Copies, name = ""): Promise<string> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  await backend.progress.saveDeck(id, { name, cards, version: null });
  return id;
}

export const aboutHeadStart = ({ head_start }: Pool) =>
  tn(
    "Chance picks who begins. Whoever moves second starts with {count} extra point.",
    "Chance picks who begins. Whoever moves second starts with {count} extra points.",
    head_start,
  );

export const deckForCode = (code: string) =>
  backend.progress.checkDeck(code).catch((error: BackendError) => {
    if (error.status === 422)
      error.message = t("No deck has that code. Check that all of it was copied.");
    throw error;
  });
