import { pieceAt, type Spot } from "../../table/spot";
import { t } from "../../text/language";
import type { Context, Step } from "./step";

export function aiming({ state, deck, isLegal, isMine, play }: Context): Step {
  const isTarget = (spot: Spot) =>
    spot.zone === "field" && !isMine(spot, "field") && isLegal(`target ${spot.piece.card}`);
  return {
    prompt: {
      text: t("Choose a target for {card}.", { card: deck.name(state.view.aiming ?? "") }),
      detail: t("It is destroyed, whatever its defence."),
      buttons: [{ id: "decline", label: t("Take no target"), press: () => play(["decline"]) }],
    },

    mark: (spot) => (isTarget(spot) ? { look: "target", badge: t("Destroy") } : undefined),

    tap(spot) {
      const piece = pieceAt(spot);
      if (!piece || !isTarget(spot)) return false;
      play([`target ${piece.card}`], piece);
      return true;
    },
  };
}
