// Looking things up in the pool.

import { backend } from "../backend";
import type { BackendError } from "../backend/errors";
import type { Copies, Pool, SavedDeck } from "../backend/types";
import { inLanguage, t, tn } from "../text/language";

export const withPool = <Value>(loading: Promise<Value>) =>
  Promise.all([backend.progress.pool(), loading]);

export const total = (cards: Copies) => Object.values(cards).reduce((sum, each) => sum + each, 0);

export const faceOf = (pool: Pool, id: string) =>
  pool.cards.find(({ face }) => face.id === id)?.face;

/** The cheapest first. */
export const byCost = (pool: Pool) => [...pool.cards].sort((a, b) => a.face.cost - b.face.cost);

export const facesIn = (pool: Pool, cards: Copies) =>
  byCost(pool).flatMap(({ face }) => (cards[face.id] ? [face] : []));

export function clanName(pool: Pool, id: string | null): string {
  const clan = pool.clans.find((each) => each.id === id);
  return clan ? inLanguage(clan.name) : t("Neutral");
}

export const crestOf = (clan: string | null) => (clan ? `clan-${clan}` : "decks");

export const deckName = (pool: Pool, { name, clan }: Pick<SavedDeck, "name" | "clan">) =>
  name || (clan ? t("My {clan} deck", { clan: clanName(pool, clan) }) : t("New deck"));

/** Gives its id. */
export async function addDeck(cards: Copies, name = ""): Promise<string> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  await backend.progress.saveDeck(id, { name, cards, version: null });
  return id;
}

export const aboutHeadStart = ({ head_start }: Pool) =>
  tn(
    "Chance picks who begins. The other side starts with {count} point.",
    "Chance picks who begins. The other side starts with {count} points.",
    head_start,
  );

export const deckForCode = (code: string) =>
  backend.progress.checkDeck(code).catch((error: BackendError) => {
    if (error.status === 422)
      error.message = t("No deck has that code. Check that all of it was copied.");
    throw error;
  });
