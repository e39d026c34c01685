// From a move that somebody advises, to the cards that it picks and the words that say it.

import type { Camp, Piece } from "../table/board";
import { t } from "../text/language";
import type { Context, Pick } from "./steps/step";

export function pickFor(actions: readonly string[], { mine }: { mine: Camp }): Pick {
  const hand = [...mine.hand];
  const fromHand = (card?: string): Piece[] => {
    const index = hand.findIndex((piece) => piece.card === card);
    return index < 0 ? [] : hand.splice(index, 1);
  };
  const [verb, card] = actions[0]?.split(" ") ?? [];
  const named = actions.flatMap((action) => fromHand(action.split(" ")[1]));
  switch (verb) {
    case "place":
      return { chosen: named[0], marked: named.slice(1) };
    case "pay":
    case "discard":
      return { marked: named };
    case "reveal":
      return { chosen: mine.reserve.find((piece) => piece.card === card) };
    case "attack":
    case "use":
      return {
        chosen: mine.field.find((piece) => piece.card === card && (piece.ready || verb === "use")),
      };
  }
  return {};
}

export function hintFor(actions: readonly string[], { deck }: Context): string {
  const [verb, id, foe] = actions[0]?.split(" ") ?? [];
  const card = id ? deck.name(id) : "";
  const cards = actions.flatMap((action) => action.split(" ").slice(1, 2)).map(deck.name);
  switch (verb) {
    case "place":
      return cards.length > 1
        ? t("Hint: place {card}, and pay with {cards}.", { card, cards: cards.slice(1) })
        : t("Hint: place {card}.", { card });
    case "pay":
    case "discard":
      return t("Hint: give up {cards}.", { cards });
    case "reveal":
      return t("Hint: reveal {card}.", { card });
    case "use":
      return t("Hint: use the ability of {card}.", { card });
    case "attack":
      return t("Hint: attack {target} with {card}.", {
        card,
        target: !foe || foe === "shogun" ? t("the Shogun") : deck.name(foe),
      });
    case "target":
      return t("Hint: destroy {card}.", { card });
    case "skip":
      return t("Hint: place no card.");
    case "decline":
      return t("Hint: take no target.");
  }
  return t("Hint: end your turn.");
}
