// Acts out one event on a board. This is only for show: the server's view has the last word.

import { at, type GameEvent } from "../api/types";
import type { Deck } from "../cards/deck";
import { play } from "../sound";
import { type Board, type Camp, newPiece, take } from "./board";
import { fall, lunge, pieceElement, shogunElement, shudder, topple } from "./motion";

interface Stage {
  board: Board;
  deck: Deck;
  /** The keys of the cards that the player chose, to tell copies apart. */
  tapped: readonly number[];
  /** Draws the board, and waits for so many milliseconds at the usual speed. */
  show(milliseconds: number): Promise<void>;
  scaled(milliseconds: number): number;
}

export async function enact(event: GameEvent, stage: Stage): Promise<void> {
  const { board, show, tapped } = stage;
  if (event.type === "game-over") return show(500);
  const camp = at(board.camps, event.seat);
  const own = event.seat === board.viewer;
  const beat = own ? 260 : 750;
  switch (event.type) {
    case "turn-began":
      Object.assign(board, { turn: event.turn, player: event.seat, phase: "draw" });
      camp.reserve.push(...camp.placed.splice(0));
      camp.boosts.guard = 0;
      for (const piece of camp.field) piece.ready = true;
      if (own) play("turn");
      return show(400);
    case "fresh-hand":
      return show(900);
    case "lost-reserve":
      return loseFromReserve(camp, event.card, stage);
    case "reshuffled":
      camp.deck = event.count;
      camp.discards.splice(0, event.count);
      play("shuffle");
      shudder(document.getElementById(`deck-${event.seat}`), stage.scaled(450));
      return show(550);
    case "drew":
      camp.deck -= 1;
      camp.hand.push(newPiece(event.card));
      play("card");
      return show(own ? 150 : 110);
    case "placed":
      board.phase = "place";
      camp.placed = [{ ...take(camp.hand, event.card, tapped), cost: event.cost }];
      play("card");
      return show(beat);
    case "paid":
    case "discarded":
      camp.discards.push(take(camp.hand, event.card, tapped));
      play("card");
      return show(beat * 0.7);
    case "skipped":
      board.phase = "act";
      return show(beat);
    case "revealed":
      return reveal(camp, event, stage, own);
    case "boosted":
      camp.boosts[event.effect] = (camp.boosts[event.effect] ?? 0) + event.amount;
      return show(beat);
    case "destroyed":
    case "defeated":
    case "struck":
      board.phase = "act";
      return strike(camp, event, stage, beat);
    case "toppled":
      play("topple");
      topple(stage.scaled(1200));
      return show(1100);
    case "scored":
      camp.points += event.points;
      return show(beat);
    case "turn-ended":
      camp.boosts.rally = 0;
      for (const piece of camp.field) piece.ready = piece.armed = false;
      return show(100);
    case "used": {
      const { key } = take(
        camp.field.filter(({ armed }) => armed),
        event.card,
        tapped,
      );
      for (const piece of camp.field) if (piece.key === key) piece.armed = false;
      return show(beat);
    }
    case "ability-lost":
    case "declined":
      return show(beat);
    default:
      return event satisfies never;
  }
}

async function loseFromReserve(camp: Camp, card: string, { deck, show }: Stage): Promise<void> {
  const piece =
    camp.reserve.find((each) => each.card === card) ??
    camp.reserve.find((each) => each.card === null && each.cost === deck.face(card).cost);
  if (piece) Object.assign(piece, { card, exposed: true });
  play("slash");
  await show(750);
  camp.discards.push(take(camp.reserve, card));
  await show(300);
}

type Of<Type> = Extract<GameEvent, { type: Type }>;

async function reveal(camp: Camp, event: Of<"revealed">, stage: Stage, own: boolean) {
  const { board, deck, show } = stage;
  const { type } = deck.face(event.card);
  const piece = take(camp.reserve.splice(event.slot, 1), event.card);
  board.phase = "act";
  play("reveal");
  if (!own || type === "tactic") {
    board.spotlight = piece;
    await show(own ? 450 : 1300);
    board.spotlight = undefined;
  }
  const zone = { samurai: camp.field, special: camp.specials, tactic: camp.discards }[type];
  zone.push({ ...piece, ready: type === "samurai" });
  await show(300);
}

async function strike(
  camp: Camp,
  event: Of<"destroyed" | "defeated" | "struck">,
  { board, deck, tapped, show, scaled }: Stage,
  beat: number,
) {
  const foe = at(board.camps, 1 - event.seat);
  const attacks = event.type !== "destroyed";
  const able = attacks
    ? camp.field.filter(({ ready }) => ready)
    : [...camp.field, ...camp.specials, ...camp.discards];
  const { key } = take(able, event.card, tapped);
  const face = event.type === "struck" ? undefined : deck.face(event.target);
  const zone = face?.type === "special" ? foe.specials : foe.field;
  const victim = face && take([...zone], face.id, tapped);
  const target = victim ? pieceElement(victim.key) : shogunElement();
  lunge(pieceElement(key), target, scaled(480));
  await show(240);
  play(victim ? "slash" : "strike");
  (victim ? fall : shudder)(target, scaled(victim ? 260 : 420));
  for (const piece of camp.field) if (attacks && piece.key === key) piece.ready = false;
  await show(240);
  if (victim) {
    foe.discards.push(take(zone, victim.card, [victim.key]));
    await show(beat);
  }
}
