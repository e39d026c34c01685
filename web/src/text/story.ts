// Events as sentences. Their wording is the terminal's, so the catalogue holds it once.

import type { GameEvent, Result } from "../api/types";
import type { Deck } from "../cards/deck";
import { plus, t, tn } from "./language";

export interface Teller {
  deck: Deck;
  /** The seat that is called "you". The other's private cards are never told. */
  you: number | null;
  hidesNothing?: boolean;
  nameOf(seat: number): string;
}

const TOLD_TOGETHER = ["drew", "paid", "lost-reserve", "discarded"];

const seatOf = (event: GameEvent) => ("seat" in event ? event.seat : null);

/** Runs of events that make one sentence. */
export function runs(events: readonly GameEvent[]): [GameEvent, ...GameEvent[]][] {
  const found: [GameEvent, ...GameEvent[]][] = [];
  for (const event of events) {
    const run = found.at(-1);
    const alike = run?.[0].type === event.type && seatOf(run[0]) === seatOf(event);
    if (alike && TOLD_TOGETHER.includes(event.type)) run.push(event);
    else found.push([event]);
  }
  return found;
}

export function sentence(run: [GameEvent, ...GameEvent[]], teller: Teller): string {
  const [event] = run;
  if (event.type === "game-over") return outcome(event, teller).join(" ").trim();
  const cards = run.flatMap((each) =>
    "card" in each && each.card ? teller.deck.name(each.card) : [],
  );
  const name = teller.nameOf(event.seat);
  if (teller.hidesNothing && event.seat !== teller.you) {
    if (event.type === "drew") return t("{name} draws {cards}.", { name, cards });
    if (event.type === "placed") return t("{name} places {cards} face down.", { name, cards });
  }
  return (
    aboutACard(event, cards[0] ?? "", teller.deck) ??
    (event.seat === teller.you
      ? toYou(event, cards, run.length)
      : aboutAnother(event, cards, run.length, name))
  );
}

function aboutACard(event: GameEvent, card: string, deck: Deck): string | undefined {
  switch (event.type) {
    case "ability-lost":
      return t("{card} comes too late to use its ability.", { card });
    case "used":
      return t("{card} uses its ability.", { card });
    case "boosted":
      return ["guard", "fortify"].includes(event.effect)
        ? t("{card} gives {bonus} defence.", { card, bonus: plus(event.amount) })
        : t("{card} gives {bonus} attack.", { card, bonus: plus(event.amount) });
    case "destroyed":
      return t("{card} destroys {target}.", { card, target: deck.name(event.target) });
    case "declined":
      return t("{card} takes no target.", { card });
    case "toppled":
      return t("{card} topples the Shogun.", { card });
    case "defeated":
      return t("{card} defeats {target}.", { card, target: deck.name(event.target) });
    case "struck":
      return t("{card} strikes the Shogun.", { card });
  }
}

function toYou(event: GameEvent, cards: string[], count: number): string {
  switch (event.type) {
    case "turn-began":
      return t("Turn {turn}: your turn", { turn: event.turn });
    case "fresh-hand":
      return t("Your hand is empty, so you get a fresh one.");
    case "lost-reserve":
      return t("You lose your reserve: {cards}.", { cards });
    case "reshuffled":
      return t("You shuffle your discards into a new deck.");
    case "drew":
      return cards.length
        ? t("You draw {cards}.", { cards })
        : tn("You draw a card.", "You draw {count} cards.", count);
    case "placed":
      return t("You place {cards} face down.", { cards });
    case "skipped":
      return t("You place no card.");
    case "paid":
      return t("You pay with {cards}.", { cards });
    case "revealed":
      return t("You reveal {cards}.", { cards });
    case "scored":
      return tn("You score {count} point.", "You score {count} points.", event.points);
    case "discarded":
      return t("You discard {cards}.", { cards });
  }
  return "";
}

function aboutAnother(event: GameEvent, cards: string[], count: number, name: string): string {
  switch (event.type) {
    case "turn-began":
      return t("Turn {turn}: {name}", { turn: event.turn, name });
    case "fresh-hand":
      return t("{name} has an empty hand, and gets a fresh one.", { name });
    case "lost-reserve":
      return t("{name} loses the reserve: {cards}.", { name, cards });
    case "reshuffled":
      return t("{name} shuffles the discards into a new deck.", { name });
    case "drew":
      return tn("{name} draws a card.", "{name} draws {count} cards.", count, { name });
    case "placed":
      return t("{name} places a card of cost {cost} face down.", { name, cost: event.cost });
    case "skipped":
      return t("{name} places no card.", { name });
    case "paid":
      return t("{name} pays with {cards}.", { name, cards });
    case "revealed":
      return t("{name} reveals {cards}.", { name, cards });
    case "scored":
      return tn("{name} scores {count} point.", "{name} scores {count} points.", event.points, {
        name,
      });
    case "discarded":
      return t("{name} discards {cards}.", { name, cards });
  }
  return "";
}

/** The cause, unless it is plain from the score, and the verdict. */
export function outcome({ winner, reason }: Result, teller: Teller): [string, string] {
  if (winner === null) return [t("The last turn is over."), t("The game is drawn.")];
  const name = teller.nameOf(1 - winner);
  const causes: Record<string, string> =
    teller.you === 1 - winner
      ? {
          "no-cards": t("You have no card left to draw."),
          resigned: t("You resign."),
          timeout: t("You have run out of time."),
        }
      : {
          "no-cards": t("{name} has no card left to draw.", { name }),
          resigned: t("{name} resigns.", { name }),
          timeout: t("{name} has run out of time.", { name }),
        };
  const verdict =
    winner === teller.you ? t("You win!") : t("{name} wins.", { name: teller.nameOf(winner) });
  return [causes[reason] ?? "", verdict];
}
