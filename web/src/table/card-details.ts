// What there is to know about a card where it lies, in sentences.

import { at, type Samurai } from "../backend/types";
import { paragraphsOf } from "../cards/deck";
import { oddsFor } from "../coach/counter";
import { inLanguage, listed, percent, t } from "../text/language";
import type { Scene } from "./scene";
import type { CardSpot, Spot } from "./spot";

export function titleOf(spot: Spot, { deck }: Scene): string {
  if (spot.zone === "shogun") return t("Shogun");
  const { card, cost = 0 } = spot.piece;
  return card ? deck.name(card) : t("A face-down card of cost {cost}", { cost });
}

export const isFaceDown = ({ zone }: Spot) => zone === "reserve" || zone === "placed";

export const mayAmbush = ({ piece }: CardSpot) => !piece.card && piece.guess?.may_ambush;

export const isDoomed = (spot: CardSpot, { board }: Scene) =>
  isFaceDown(spot) && at(board.value.sides, spot.seat).doomed;

/** The kinds that a hidden card could be. */
function guessAt(spot: CardSpot, scene: Scene): string {
  const [{ piece }, { deck }] = [spot, scene];
  const odds = oddsFor(spot, scene).map(([id, share]) =>
    t("{card} {chance}", { card: deck.name(id), chance: percent(share) }),
  );
  if (odds.length) return t("By counting: {odds}.", { odds: listed(odds) });
  const cards = piece.guess?.may_be.map(deck.name) ?? [];
  if (!cards.length) return "";
  const card = cards.pop() ?? "";
  return cards.length
    ? t("It is {cards} or {card}.", { cards: listed(cards), card })
    : t("It must be {card}.", { card });
}

export function detailsOf(spot: Spot, scene: Scene): string[] {
  if (spot.zone === "shogun") {
    return [
      t(
        "While your opponent has no samurai on the field, yours can strike the Shogun. You score the striker's attack.",
      ),
      t("The first to {goal} points wins.", { goal: scene.setting.rules.points_to_win }),
    ];
  }
  const { zone, piece } = spot;
  const face = piece.card ? scene.deck.face(piece.card) : undefined;
  const facts = face
    ? [`${inLanguage(face.numbers)}.`, ...paragraphsOf(face)]
    : [guessAt(spot, scene)];
  for (const { term, meaning, text } of face?.parts ?? [])
    if (term && meaning && text) facts.push(`${inLanguage(term)}: ${inLanguage(meaning)}`);
  if (mayAmbush(spot)) facts.push(t("It may be an ambush."));
  if (piece.shown) facts.push(t("It has been shown, so both players know it."));
  if (face?.text && spot.seat !== scene.you) {
    facts.push(
      t("This card is {name}'s, so its “you” means them.", { name: scene.nameOf(spot.seat) }),
    );
  }
  if (piece.samurai) facts.push(...valuesOf(piece.samurai));
  if (isDoomed(spot, scene)) {
    facts.push(t("Its owner's hand is empty, so it will be lost when their next turn begins."));
  } else if (zone === "placed") {
    facts.push(t("Just placed. It can be revealed from its owner's next turn."));
  } else if (zone === "reserve") {
    facts.push(t("In reserve. Its owner can reveal it in their turn."));
  }
  if (face?.flavour) facts.push(t("“{flavour}”", { flavour: inLanguage(face.flavour) }));
  return facts.filter(Boolean);
}

function valuesOf({ attack, defence, bonuses = [], ready, armed }: Samurai): string[] {
  return [
    t("Attack {attack}, defence {defence}.", { attack, defence }),
    ...bonuses.map(inLanguage),
    ready ? t("Ready to attack.") : "",
    armed ? t("It can use its ability this turn.") : "",
  ];
}
