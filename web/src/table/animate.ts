// Shows one event on a board. It knows no rules: events say which card moves, and the new values.

import { at, type CardMove, type GameEvent } from "../backend/types";
import type { Deck } from "../cards/deck";
import { play } from "../sound";
import { type Board, type BoardSide, newPiece, type Piece, setValues, take } from "./board";
import { fall, lunge, pieceElement, shogunElement, shudder, topple } from "./motion";

export interface Stage {
  board: Board;
  deck: Deck;
  /** The keys of the cards that the player chose, to tell copies apart. */
  tapped: readonly number[];
  /** Each side's samurai, once the latest action is done. */
  fields?: GameEvent["fields"];
  /** Draws the board, and waits for so many milliseconds at the usual speed. */
  draw(milliseconds: number): Promise<void>;
  scaled(milliseconds: number): number;
}

type Of<Type> = Extract<GameEvent, { type: Type }>;

export async function animate(event: GameEvent, stage: Stage): Promise<void> {
  const { board, tapped } = stage;
  stage.fields = event.fields ?? stage.fields;
  if (event.type === "game-over") return finish(event, stage, 500);
  const side = at(board.sides, event.seat);
  const own = event.seat === board.viewer;
  const beat = own ? 260 : 750;
  switch (event.type) {
    case "turn-began":
      Object.assign(board, { turn: event.turn, player: event.seat, phase: "draw" });
      if (own) play("turn");
      return finish(event, stage, 400);
    case "fresh-hand":
      return finish(event, stage, 900);
    case "lost-reserve":
      return loseFromReserve(side, event, stage);
    case "reshuffled":
      play("shuffle");
      shudder(document.getElementById(`deck-${event.seat}`), stage.scaled(450));
      return finish(event, stage, 550);
    case "drew":
      side.doomed = false;
      play("card");
      return finish(event, stage, own ? 150 : 110);
    case "placed":
      board.phase = "place";
      play("card");
      return finish(event, stage, beat, {
        ...take(side.hand, event.card, tapped),
        cost: event.cost,
      });
    case "paid":
    case "discarded":
      play("card");
      return finish(event, stage, beat * 0.7);
    case "skipped":
      board.phase = "act";
      return finish(event, stage, beat);
    case "revealed":
      board.phase = "act";
      return reveal(side, event, stage, own);
    case "destroyed":
    case "defeated":
    case "struck":
      board.phase = "act";
      return strike(side, event, stage, beat);
    case "toppled":
      play("topple");
      topple(stage.scaled(1200));
      return finish(event, stage, 1100);
    case "scored":
      side.points += event.points;
      return finish(event, stage, beat);
    case "turn-ended":
      return finish(event, stage, 100);
    case "used":
      spend(side, event.card, "armed", tapped);
      return finish(event, stage, beat);
    default:
      return finish(event, stage, beat);
  }
}

/** Moves the event's card, which may have been `lifted` already, and shows the new values. */
function finish({ move }: GameEvent, stage: Stage, milliseconds: number, lifted?: Piece) {
  if (move) moveCards(move, stage, lifted);
  for (const [seat, values] of stage.fields?.entries() ?? [])
    setValues(at(stage.board.sides, seat).field, values);
  return stage.draw(milliseconds);
}

function moveCards({ seat, card, source, target, whole }: CardMove, stage: Stage, lifted?: Piece) {
  const side = at(stage.board.sides, seat);
  const from = source === "deck" ? [newPiece(card)] : side[source];
  const pieces = whole ? from.splice(0) : [lifted ?? take(from, card, stage.tapped)];
  if (source === "deck") side.deck -= 1;
  if (target === "deck") side.deck += pieces.length;
  else side[target].push(...pieces);
}

/** Says which copy acted, so that it is the one to take the spent values. Gives its key. */
function spend(side: BoardSide, card: string, flag: "ready" | "armed", tapped: readonly number[]) {
  const able = side.field.filter(({ samurai }) => samurai?.[flag]);
  const { key } = take(able, card, tapped);
  for (const piece of side.field)
    if (piece.key === key && piece.samurai) piece.samurai = { ...piece.samurai, [flag]: false };
  return key;
}

async function loseFromReserve(side: BoardSide, event: Of<"lost-reserve">, stage: Stage) {
  const { id, cost } = stage.deck.face(event.card);
  const piece =
    side.reserve.find((each) => each.card === id) ??
    side.reserve.find((each) => each.card === null && each.cost === cost);
  if (piece) Object.assign(piece, { card: id, exposed: true });
  play("slash");
  await stage.draw(750);
  await finish(event, stage, 300);
}

async function reveal(side: BoardSide, event: Of<"revealed">, stage: Stage, own: boolean) {
  const piece = take(side.reserve.splice(event.slot, 1), event.card);
  play("reveal");
  if (!own || event.move?.target === "discards") {
    stage.board.spotlight = piece;
    await stage.draw(own ? 450 : 1300);
    stage.board.spotlight = undefined;
  }
  await finish(event, stage, 300, piece);
}

async function strike(
  side: BoardSide,
  event: Of<"destroyed" | "defeated" | "struck">,
  stage: Stage,
  beat: number,
) {
  const { board, tapped, draw, scaled } = stage;
  const key =
    event.type === "destroyed"
      ? take([...side.field, ...side.specials, ...side.discards], event.card, tapped).key
      : spend(side, event.card, "ready", tapped);
  const { move } = event;
  const zone = move && move.source !== "deck" ? at(board.sides, move.seat)[move.source] : [];
  const victim = move && take([...zone], move.card, tapped);
  const target = victim ? pieceElement(victim.key) : shogunElement();
  lunge(pieceElement(key), target, scaled(480));
  await draw(240);
  play(victim ? "slash" : "strike");
  (victim ? fall : shudder)(target, scaled(victim ? 260 : 420));
  if (victim) await draw(240);
  await finish(event, stage, victim ? beat : 240, victim && take(zone, victim.card, [victim.key]));
}
