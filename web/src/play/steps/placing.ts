import { nameOf, textOf } from "../../cards/deck";
import { pieceAt } from "../../table/spot";
import { inLanguage, t, tn } from "../../text/language";
import { type Button, type Context, type Prompt, type Step, same, toggled } from "./step";

export function placing(context: Context): Step {
  const { state, deck, mine, pick, isLegal, isMine, choose } = context;
  const { chosen, marked = [] } = pick;
  const cost = chosen?.card ? deck.face(chosen.card).cost : 0;
  const empties = state.guide.fresh_hand.includes(`place ${chosen?.card}`);

  function choosing(): Prompt {
    const skip: Button = {
      id: "skip",
      label: t("Place no card"),
      press: () => context.play(["skip"]),
    };
    const able = state.view.legal.some((action) => action !== "skip");
    return {
      text: able
        ? t("Choose a card, or drag it up, to place it face down.")
        : t("You can't pay for any card."),
      detail: able
        ? t("You pay its cost with other cards, and can reveal it from your next turn.")
        : "",
      buttons: isLegal("skip") ? [{ ...skip, primary: !able }] : [],
    };
  }

  function paying(card: string): Prompt {
    const face = deck.face(card);
    const owed = cost - marked.length;
    const actions = [`place ${card}`, ...marked.map((piece) => `pay ${piece.card}`)];
    const place = () => chosen && context.play(actions, chosen, ...marked);
    const warning = empties && state.guide.fresh_hand_warning;
    return {
      text: owed
        ? tn(
            "Choose {count} card to pay for {card}.",
            "Choose {count} cards to pay for {card}.",
            owed,
            { card: nameOf(face) },
          )
        : cost
          ? t("Place {card}, paying with {cards}?", {
              card: nameOf(face),
              cards: marked.map((piece) => deck.name(piece.card ?? "")),
            })
          : t("Place {card}?", { card: nameOf(face) }),
      detail: warning ? inLanguage(warning) : textOf(face),
      buttons: [
        { id: "confirm", label: t("Place"), primary: true, press: owed ? undefined : place },
        { id: "cancel", label: t("Cancel"), press: () => choose({}) },
      ],
    };
  }

  return {
    prompt: chosen?.card ? paying(chosen.card) : choosing(),

    mark(spot) {
      const piece = pieceAt(spot);
      if (empties && isMine(spot, "reserve")) return { look: "doomed" };
      if (!isMine(spot, "hand")) return;
      if (same(piece, chosen)) return { look: "chosen" };
      if (marked.some((each) => same(each, piece))) return { look: "marked", badge: t("Pay") };
      if (chosen ? marked.length < cost : isLegal(`place ${piece?.card}`)) return { look: "legal" };
    },

    tap(spot) {
      const piece = pieceAt(spot);
      if (isMine(spot, "reserve", "field") || !piece) {
        context.explain(
          isLegal("skip")
            ? t("First place a card, or choose to place none. Then you can reveal and attack.")
            : t("First place a card. Then you can reveal and attack."),
        );
      } else if (!isMine(spot, "hand")) {
        return false;
      } else if (same(piece, chosen)) {
        choose({});
      } else if (cost) {
        choose({ chosen, marked: toggled(marked, piece, cost) });
      } else if (isLegal(`place ${piece.card}`)) {
        const wholeHand = state.guide.fresh_hand.includes(`place ${piece.card}`);
        choose({
          chosen: piece,
          marked: mine.hand.filter((each) => wholeHand && !same(each, piece)),
        });
      } else {
        context.explainRefusal(`place ${piece.card}`);
      }
      return true;
    },
  };
}
