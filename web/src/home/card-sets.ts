// The card sets that a game can start with, and which one is chosen.

import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { SetData } from "../backend/types";
import { language } from "../settings";
import { storedSignal } from "../storage";
import { t } from "../text/language";
import { copiesOf, namesOf } from "../workshop/fields";
import { loadSavedSets } from "../workshop/saved-sets";

export const STANDARD = "standard";

export const chosenSet = storedSignal("set", STANDARD);
export const chosenDeck = storedSignal("deck", 0);
export const bundledSets = signal<Record<string, SetData>>({});

export async function loadBundled(): Promise<Record<string, SetData>> {
  bundledSets.value = await backend.catalogue.bundledSets();
  return bundledSets.peek();
}

export async function loadSets(): Promise<Record<string, SetData>> {
  const sets = Object.assign({}, ...(await Promise.all([loadBundled(), loadSavedSets()])));
  if (!sets[chosenSet.peek()]) chosenSet.value = STANDARD;
  return sets;
}

export function setName({ name }: Pick<SetData, "name">): string {
  if (name === "Standard") return t("Standard");
  const names = namesOf(name);
  return names[language.value] || names.en || names.fa || t("No name");
}

export function aboutSet(key: string): string | undefined {
  return {
    [STANDARD]: t("The game as the rules describe it."),
    clans: t(
      "Two unlike decks. The Tiger, deck 1, attacks. The Turtle, deck 2, digs in and scores.",
    ),
    siege: t("Build drums and palisades, and tear down your opponent's."),
    shadows: t("Ninjas, traps and bluffs. Any face-down card may be an ambush."),
  }[key];
}

export const hasUnlikeDecks = (set: SetData) =>
  set.cards.some((card) => new Set(copiesOf(card)).size > 1);

/** Whoever starts a game has seat 0, so to give them the second deck the decks change places. */
export const withDeck = (set: SetData, deck: number): SetData =>
  deck
    ? {
        ...set,
        cards: set.cards.map((card) => ({ ...card, copies: [...copiesOf(card)].reverse() })),
      }
    : set;

export async function chosenCards(): Promise<SetData | undefined> {
  if (chosenSet.value === STANDARD) return;
  const set = (await loadSets())[chosenSet.value];
  return set && withDeck(set, chosenDeck.value);
}
