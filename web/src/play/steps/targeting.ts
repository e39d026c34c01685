import { pieceAt, type Spot } from "../../table/spot";
import { t } from "../../text/language";
import type { Context, Step } from "./step";

export function targeting({ state, deck, theirs, isLegal, isMine, play }: Context): Step {
  const isTarget = (spot: Spot) =>
    (spot.zone === "field" || spot.zone === "specials") &&
    !isMine(spot, "field", "specials") &&
    isLegal(`target ${spot.piece.card}`);
  const atSamurai = theirs.field.some(({ card }) => isLegal(`target ${card}`));
  return {
    prompt: {
      text: t("Choose a target for {card}.", { card: deck.name(state.view.aiming ?? "") }),
      detail: atSamurai
        ? t("It is destroyed, whatever its defence.")
        : t("Choose one of your opponent's specials."),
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
