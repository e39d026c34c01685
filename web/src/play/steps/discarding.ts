// Giving up cards from the hand: the rest of a payment, or those over the hand limit.

import { pieceAt } from "../../table/spot";
import { t, tn } from "../../text/language";
import { type Context, type Step, same, toggled } from "./step";

export function discarding(context: Context): Step {
  const { state, mine, pick, isMine, handLimit } = context;
  const paying = state.view.step === "pay";
  const { due } = state.guide;
  const marked = pick.marked ?? (due === mine.hand.length ? mine.hand : []);
  const actions = marked.map((piece) => `${state.view.step} ${piece.card}`);
  const label = paying ? t("Pay") : t("Discard");
  const press = marked.length === due ? () => context.play(actions, ...marked) : undefined;
  return {
    prompt: {
      text: paying
        ? tn("Choose {count} card to pay with.", "Choose {count} cards to pay with.", due)
        : tn("Choose {count} card to discard.", "Choose {count} cards to discard.", due),
      detail: paying ? "" : t("You may keep {limit} at the end of a turn.", { limit: handLimit }),
      buttons: [{ id: "confirm", label, primary: true, press }],
    },

    mark(spot) {
      if (!isMine(spot, "hand")) return;
      if (marked.some((each) => same(each, pieceAt(spot)))) return { look: "marked", badge: label };
      if (marked.length < due) return { look: "legal" };
    },

    tap(spot) {
      const piece = pieceAt(spot);
      if (!piece || !isMine(spot, "hand")) return false;
      context.choose({ marked: toggled(marked, piece, due) });
      return true;
    },
  };
}
