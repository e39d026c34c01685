// What is drawn of a game: the view, with a key on each card so that it can be seen to move.
// The keys are made here, from what this seat has seen, so none can follow a hidden card.

import { at, type Pair, type Samurai, type Side, type State, type View } from "../backend/types";
import type { Deck } from "../cards/deck";

export interface Piece {
  key: number;
  /** Null while it is hidden from the viewer. */
  card: string | null;
  cost?: number;
  /** On the field. */
  samurai?: Samurai;
  /** A face-down card, turned up to be seen as it goes. */
  exposed?: boolean;
  /** A face-down card that both players have seen. */
  shown?: boolean;
  guess?: State["guide"]["sides"][0]["face_down"][0];
}

export type Zone = "hand" | "placed" | "reserve" | "field" | "specials" | "discards";

export interface BoardSide extends Record<Zone, Piece[]> {
  points: number;
  deck: number;
  /** Whether a fresh hand is on its way, and will discard the face-down cards. */
  doomed: boolean;
}

export interface Board {
  viewer: number;
  turn: number;
  player: number;
  phase: "draw" | "place" | "act" | "over";
  sides: Pair<BoardSide>;
  /** A card enlarged in the middle as it is revealed, or as it acts. */
  spotlight?: Piece & { seat: number; isAmbush?: boolean };
}

let lastKey = 0;

export const newPiece = (card: string | null): Piece => ({ key: ++lastKey, card });

/** Removes the best match for a card: the very one that was tapped, a copy, or a hidden one. */
export function take(from: Piece[], card: string | null, tapped: readonly number[] = []): Piece {
  const piece =
    from.find((each) => each.card === card && tapped.includes(each.key)) ??
    from.find((each) => each.card === card) ??
    from.findLast((each) => each.card === null || card === null);
  if (!piece) return newPiece(card);
  from.splice(from.indexOf(piece), 1);
  return { key: piece.key, card };
}

/** The pieces for these cards, with the keys and the order that they already have. */
function matched(old: readonly Piece[], cards: readonly (string | null)[]): Piece[] {
  const wanted = [...cards];
  const kept = old.filter(
    ({ card }) => wanted.includes(card) && wanted.splice(wanted.indexOf(card), 1),
  );
  return [...kept.map((piece) => ({ ...piece })), ...wanted.map(newPiece)];
}

/** Gives each piece its values. Of two copies, each takes those most like its last. */
export function setValues(field: readonly Piece[], values: readonly Samurai[]): void {
  const [pieces, left] = [new Set(field), [...values]];
  for (const flags of [["ready", "armed"], ["ready"], []] as const)
    for (const piece of pieces) {
      const index = left.findIndex(
        (each) =>
          each.card === piece.card && flags.every((flag) => each[flag] === piece.samurai?.[flag]),
      );
      if (index < 0) continue;
      [piece.samurai] = left.splice(index, 1);
      pieces.delete(piece);
    }
}

function sideFor(side: Side, guide: State["guide"]["sides"][0], old?: BoardSide): BoardSide {
  const faceDown = (slots: Side["reserve"], first: number, before: Piece[] = []) =>
    slots.map(({ card, cost }, index) => ({
      key: before[index]?.key ?? ++lastKey,
      card,
      cost,
      shown: first + index < (side.shown ?? 0),
      guess: guide.face_down[first + index],
    }));
  const known = side.known ?? [];
  const hand = side.hand ?? [...Array(side.hand_size - known.length).fill(null), ...known];
  const field = matched(old?.field ?? [], side.field);
  setValues(field, guide.field);
  return {
    points: side.points,
    deck: side.deck_size,
    doomed: guide.doomed,
    hand: matched(old?.hand ?? [], hand),
    placed: faceDown(side.placed ? [side.placed] : [], side.reserve.length, old?.placed),
    reserve: faceDown(side.reserve, 0, old?.reserve),
    field,
    specials: matched(old?.specials ?? [], side.specials),
    discards: matched(old?.discards ?? [], side.discards),
  };
}

export function boardFor({ view, guide }: State, old?: Board): Board {
  const side = (seat: 0 | 1) => sideFor(view.sides[seat], guide.sides[seat], old?.sides[seat]);
  const placing = view.step === "place" || view.step === "pay";
  return {
    viewer: view.seat ?? 0,
    turn: view.turn,
    player: view.player,
    phase: view.result ? "over" : placing ? "place" : "act",
    sides: [side(0), side(1)],
  };
}

/** The table before the deal. */
export function emptyBoard(view: View, deck: Deck, first: number, headStart: number): Board {
  const side = (seat: number): BoardSide => ({
    points: seat === first ? 0 : headStart,
    deck: deck.faces.reduce((sum, face) => sum + at(face.copies, seat), 0),
    doomed: false,
    ...{ hand: [], placed: [], reserve: [], field: [], specials: [], discards: [] },
  });
  return {
    viewer: view.seat ?? 0,
    turn: 1,
    player: first,
    phase: "draw",
    sides: [side(0), side(1)],
  };
}

/** The same table from the other seat, just before it draws these cards and reaches `view`. */
export function turnedAround(board: Board, view: View, drawn: readonly (string | null)[]): Board {
  const viewer = view.seat ?? 0;
  const turned = { ...structuredClone(board), viewer };
  const [mine, theirs] = [at(turned.sides, viewer), at(turned.sides, 1 - viewer)];
  for (const piece of [...theirs.hand, ...theirs.reserve, ...theirs.placed])
    if (!piece.shown) piece.card = null;
  theirs.hand = theirs.hand.map(() => newPiece(null));
  const { hand, reserve } = at(view.sides, viewer);
  mine.hand = (hand ?? []).map(newPiece);
  for (const card of drawn) take(mine.hand, card);
  [...mine.reserve, ...mine.placed].forEach((piece, index) => {
    piece.card = reserve[index]?.card ?? null;
  });
  return turned;
}
