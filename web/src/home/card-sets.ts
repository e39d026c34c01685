// The card sets that a game can start with, and which one is chosen.

import { signal } from "@preact/signals";
import { call } from "../api/client";
import type { CardData, SetData, Shown } from "../api/types";
import { remembered } from "../remembered";
import { language } from "../settings";
import { t } from "../text/language";

export const STANDARD = "standard";

export const chosenSet = remembered("set", STANDARD);
export const chosenDeck = remembered("deck", 0);
export const bundledSets = signal<Record<string, Shown>>({});

export async function loadSets(): Promise<Record<string, Shown>> {
  if (!bundledSets.peek()[STANDARD]) bundledSets.value = await call("cards");
  return bundledSets.peek();
}

export function setName(key: string, { name }: SetData): string {
  if (key === STANDARD) return t("Standard");
  return typeof name === "string" ? name : (name?.[language.value] ?? "");
}

export function aboutSet(key: string): string | undefined {
  return {
    [STANDARD]: t("The game as the rules describe it."),
    clans: t(
      "Two unlike decks. The Tiger, deck 1, attacks. The Turtle, deck 2, digs in and scores.",
    ),
    siege: t("Build drums and palisades, and tear down your opponent's."),
  }[key];
}

const pairOf = ({ copies }: CardData) => (Array.isArray(copies) ? copies : [copies, copies]);

export const hasUnlikeDecks = (set: SetData) =>
  set.cards.some((card) => new Set(pairOf(card)).size > 1);

/** Whoever starts a game has seat 0, so to give them the second deck the decks change places. */
export const withDeck = (set: SetData, deck: number): SetData =>
  deck
    ? { ...set, cards: set.cards.map((card) => ({ ...card, copies: [...pairOf(card)].reverse() })) }
    : set;

export async function chosenCards(): Promise<SetData | undefined> {
  if (chosenSet.value === STANDARD) return;
  const set = (await loadSets())[chosenSet.value]?.data;
  return set && withDeck(set, chosenDeck.value);
}
