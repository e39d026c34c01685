// From a move that somebody advises, to the cards that it picks.

import type { BoardSide, Piece } from "../table/board";
import type { Pick } from "./steps/step";

export function pickFor(actions: readonly string[], { mine }: { mine: BoardSide }): Pick {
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
        chosen: mine.field.find(
          (piece) => piece.card === card && (piece.samurai?.ready || verb === "use"),
        ),
      };
  }
  return {};
}
