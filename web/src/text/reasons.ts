// The server's codes for refusals and warnings, in words.

import type { Reason, Waste } from "../api/types";
import type { Deck } from "../cards/deck";
import { t, tn } from "./language";

export function whyNot(reason: Reason | undefined, deck: Deck): string {
  const params = { ...reason?.params };
  for (const key of ["card", "target"]) {
    if (key in params) params[key] = deck.name(`${params[key]}`);
  }
  switch (reason?.code) {
    case "too-costly":
      return tn(
        "{card} costs {cost}, and you have {count} other card.",
        "{card} costs {cost}, and you have {count} other cards.",
        Number(params.count),
        params,
      );
    case "must-place":
      return t("By the house rules, you must place a card when you can.");
    case "placed-this-turn":
      return t("You placed {card} this turn. It can be revealed from your next.", params);
    case "not-ready":
      return t("{card} has already attacked this turn.", params);
    case "shogun-guarded":
      return t("You can't attack the Shogun while your opponent has a samurai on the field.");
    case "too-weak":
      return t("{card} attacks with {attack}, and needs {needed} to defeat {target}.", params);
  }
  return t("That can't be done now.");
}

export function warning({ code, cards: ids }: Waste, deck: Deck): string {
  const cards = ids.map(deck.name);
  return {
    "ability-unused": t("Abilities work only before your first attack. Use {cards} first?", {
      cards,
    }),
    "ability-first": t("After this, it is too late for the ability of {cards}.", { cards }),
    "ability-lost": t("It is too late for abilities this turn, so {cards} would lose its own.", {
      cards,
    }),
    "ability-waiting": t("{cards} can still use its ability.", { cards }),
    "attack-unused": t("{cards} can still attack.", { cards }),
    "reserve-doomed": t("Your hand is empty, so you will lose {cards} unless you reveal now.", {
      cards,
    }),
  }[code];
}
