// Shows one event on a board. It knows no rules: events say which card moves, and the new values.

import { at, type CardMove, type GameEvent } from "../backend/types";
import type { Deck } from "../cards/deck";
import { play } from "../sound";
import { plus, t } from "../text/language";
import { type Board, type BoardSide, newPiece, type Piece, setValues, take } from "./board";
import { showMoment } from "./moments";
import { fall, lunge, pieceElement, pulse, shogunElement, shudder, topple } from "./motion";

export interface Stage {
  board: Board;
  deck: Deck;
  /** The seat whose defeat is the viewer's own, if any is. */
  you: number | null;
  /** The keys of the cards that the player chose, to tell copies apart. */
  tapped: readonly number[];
  /** Each side's samurai, once the latest action is done. */
  fields?: GameEvent["fields"];
  /** Of the latest action, and whether it has set off a trigger or an ambush. */
  version?: number;
  isInChain?: boolean;
  /** The key of the samurai whose attack waits for an ambush. */
  attacker?: number;
  /** Draws the board, and waits for so many milliseconds at the usual speed. */
  draw(milliseconds: number): Promise<void>;
  scaled(milliseconds: number): number;
}

// Long enough to read a sentence that the player did not see coming.
const CHAIN_PAUSE = 950;

type Of<Type> = Extract<GameEvent, { type: Type }>;

export async function animate(event: GameEvent, stage: Stage): Promise<void> {
  const { board, tapped } = stage;
  stage.fields = event.fields ?? stage.fields;
  if (event.version !== stage.version) [stage.version, stage.isInChain] = [event.version, false];
  if (event.type === "game-over") return end(event, stage);
  const side = at(board.sides, event.seat);
  const own = event.seat === board.viewer;
  stage.isInChain ||= event.type === "triggered" || event.type === "ambushed";
  // A player expects what they did themselves, but not what it sets off.
  const pause = stage.isInChain && event.type !== "drew" ? CHAIN_PAUSE : own ? 260 : 750;
  switch (event.type) {
    case "turn-began":
      Object.assign(board, { turn: event.turn, player: event.seat, phase: "draw" });
      if (event.seat === stage.you)
        showMoment("turn", shogunElement(), stage.scaled, t("Your turn"));
      else if (own) play("turn");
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
      play("card");
      return finish(event, stage, own ? 150 : 110);
    case "placed":
      board.phase = "place";
      play("card");
      return finish(event, stage, pause, {
        ...take(side.hand, event.card, tapped),
        cost: event.cost,
      });
    case "paid":
    case "discarded":
    case "plundered":
      play("card");
      return finish(event, stage, pause * 0.7);
    case "skipped":
      board.phase = "act";
      return finish(event, stage, pause);
    case "revealed":
      board.phase = "act";
      return reveal(side, event, stage, own);
    case "ambushed":
      return spring(side, event, stage);
    case "raided":
      return raid(side, event, stage);
    case "shown":
      Object.assign([...side.reserve, ...side.placed][event.slot] ?? {}, {
        card: event.card,
        shown: true,
      });
      play("reveal");
      return finish(event, stage, CHAIN_PAUSE);
    case "no-ambush":
      for (const piece of [...side.reserve, ...side.placed]) piece.guess = undefined;
      return finish(event, stage, 250);
    case "attack-declared":
      board.phase = "act";
      return declare(side, event, stage);
    case "triggered":
      return showSource(side, event, stage);
    case "attack-failed":
      stage.attacker = undefined;
      return finish(event, stage, CHAIN_PAUSE);
    case "shamed":
      side.points -= event.points;
      return finish(event, stage, CHAIN_PAUSE);
    case "condition-failed":
    case "returned":
    case "hastened":
      return finish(event, stage, CHAIN_PAUSE);
    case "swept":
    case "riposted":
    case "repelled":
    case "sacrificed":
    case "destroyed":
    case "defeated":
    case "struck":
      board.phase = "act";
      return strike(side, event, stage, pause);
    case "toppled":
      play("topple");
      topple(stage.scaled(1200));
      return finish(event, stage, 1100);
    case "scored":
      side.points += event.points;
      showMoment("points", shogunElement(), stage.scaled, plus(event.points));
      return finish(event, stage, pause);
    case "turn-ended":
      return finish(event, stage, 100);
    case "used":
      spend(side, event.card, "armed", tapped);
      return finish(event, stage, pause);
    default:
      return finish(event, stage, pause);
  }
}

function end(event: Of<"game-over">, stage: Stage) {
  if (event.winner === null) return finish(event, stage, 500);
  const isLost = stage.you !== null && event.winner !== stage.you;
  showMoment(isLost ? "defeat" : "victory", shogunElement(), stage.scaled);
  return finish(event, stage, 1300);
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
  if (target === "hand") side.doomed = false;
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
  const isEnlarged = !own || event.move?.target === "discards";
  if (isEnlarged) stage.board.spotlight = { ...piece, seat: event.seat };
  await (isEnlarged ? stage.draw(250) : finish(event, stage, 250, piece));
  showMoment("reveal", pieceElement(piece.key), stage.scaled);
  if (!isEnlarged) return;
  await stage.draw(own ? 250 : 1050);
  stage.board.spotlight = undefined;
  await finish(event, stage, 300, piece);
}

const turnedOver = (side: BoardSide, event: Of<"ambushed" | "raided">) =>
  event.placed ? side.placed.splice(0) : side.reserve.splice(event.slot, 1);

async function spring(side: BoardSide, event: Of<"ambushed">, stage: Stage) {
  const piece = take(turnedOver(side, event), event.card);
  showMoment("ambush", pieceElement(piece.key), stage.scaled);
  stage.board.spotlight = { ...piece, seat: event.seat, isAmbush: true };
  await stage.draw(1800);
  stage.board.spotlight = undefined;
  await finish(event, stage, 300, piece);
}

async function raid(side: BoardSide, event: Of<"raided">, stage: Stage) {
  const piece = [...side.reserve, ...side.placed][event.slot];
  Object.assign(piece ?? {}, { card: event.card, exposed: true });
  play("slash");
  await stage.draw(CHAIN_PAUSE);
  await finish(event, stage, 300, take(turnedOver(side, event), event.card));
}

/** The new values wait: they would show the ambush before it springs. */
function declare(side: BoardSide, event: Of<"attack-declared">, stage: Stage) {
  stage.attacker = spend(side, event.card, "ready", stage.tapped);
  const { field } = at(stage.board.sides, 1 - event.seat);
  const target = event.target && take([...field], event.target, stage.tapped);
  const element = target ? pieceElement(target.key) : shogunElement();
  lunge(pieceElement(stage.attacker), element, stage.scaled(480), 0.35);
  return stage.draw(600);
}

/** A card that is out of play is shown enlarged, so that every step of a chain has a source. */
async function showSource(side: BoardSide, event: Of<"triggered">, stage: Stage) {
  const piece = [...side.field, ...side.specials].find(({ card }) => card === event.card);
  play("reveal");
  if (piece) pulse(pieceElement(piece.key), stage.scaled(CHAIN_PAUSE));
  else stage.board.spotlight = { ...newPiece(event.card), seat: event.seat };
  await finish(event, stage, piece ? CHAIN_PAUSE : 1400);
  stage.board.spotlight = undefined;
}

type Blow = "destroyed" | "defeated" | "struck" | "swept" | "riposted" | "repelled" | "sacrificed";

async function strike(side: BoardSide, event: Of<Blow>, stage: Stage, pause: number) {
  const { board, draw, scaled } = stage;
  const isAttack = event.type === "defeated" || event.type === "struck";
  const tapped = stage.attacker ? [stage.attacker] : stage.tapped;
  const key = isAttack
    ? (stage.attacker ?? spend(side, event.card, "ready", tapped))
    : take([...side.field, ...side.specials, ...side.discards], event.card, tapped).key;
  if (isAttack) stage.attacker = undefined;
  const { move } = event;
  const zone = move && move.source !== "deck" ? at(board.sides, move.seat)[move.source] : [];
  const victim = move && take([...zone], move.card, tapped);
  const target = victim ? pieceElement(victim.key) : shogunElement();
  lunge(pieceElement(key), target, scaled(480));
  await draw(240);
  showMoment(victim ? "stroke" : "blow", target, scaled);
  if (victim) {
    await draw(160);
    showMoment("fall", target, scaled);
    fall(target, scaled(300));
    await draw(280);
  } else shudder(target, scaled(420));
  await finish(event, stage, victim ? pause : 240, victim && take(zone, victim.card, [victim.key]));
}
