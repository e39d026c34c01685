import { at } from "../../backend/types";
import { shortened } from "../../cards/deck";
import type { CardSpot, Spot } from "../../table/spot";
import { inLanguage, t } from "../../text/language";
import type { Context, Step } from "./step";

export function targeting({ state, deck, isLegal, play, explainRefusal }: Context): Step {
  const { choice } = state.guide;
  const isInZone = (spot: Spot): spot is CardSpot =>
    spot.zone === choice?.zone && spot.seat === choice.seat;
  // Of two copies, only one that has attacked can be made ready.
  const isTarget = (spot: Spot) =>
    isInZone(spot) &&
    isLegal(`target ${spot.piece.card}`) &&
    !(state.view.choice === "refresh" && spot.piece.samurai?.ready);
  // The discards lie in the hand's place meanwhile, and what is worth taking depends on the hand.
  const hand = state.view.choice === "recall" && choice && at(state.view.sides, choice.seat).hand;
  const detail =
    hand && hand.length > 0
      ? t("In your hand: {cards}", { cards: hand.map(deck.name) })
      : choice && inLanguage(choice.detail);
  return {
    prompt: {
      text: choice ? inLanguage(choice.question) : "",
      detail: shortened(detail ?? "", 72),
      buttons: [
        {
          id: "decline",
          label: choice?.seat === state.view.seat ? t("Decline") : t("Take no target"),
          press: () => play(["decline"]),
        },
      ],
    },

    mark: (spot) =>
      choice && isTarget(spot) ? { look: "target", badge: inLanguage(choice.badge) } : undefined,

    tap(spot) {
      if (!isInZone(spot)) return false;
      if (isTarget(spot)) play([`target ${spot.piece.card}`], spot.piece);
      else explainRefusal(`target ${spot.piece.card}`);
      return true;
    },
  };
}
