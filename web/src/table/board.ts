// What is drawn of a game: the view, with a key on each card so that it can be seen to move.
// The keys are made here, from what this seat has seen, so none can follow a hidden card.

import { at, type Pair, type Side, type View } from "../api/types";
import type { Bonus } from "../cards/Card";
import type { Deck } from "../cards/deck";

export interface Piece {
  key: number;
  /** Null while it is hidden from the viewer. */
  card: string | null;
  cost?: number;
  ready?: boolean;
  armed?: boolean;
  /** A face-down card, turned up to be seen as it goes. */
  exposed?: boolean;
}

const ZONES = ["hand", "placed", "reserve", "field", "specials", "discards"] as const;
export type Zone = (typeof ZONES)[number];

export interface Camp extends Record<Zone, Piece[]> {
  points: number;
  deck: number;
  boosts: Record<string, number>;
}

export interface Board {
  viewer: number;
  turn: number;
  player: number;
  phase: "draw" | "place" | "act" | "over";
  camps: Pair<Camp>;
  /** A card held up in the middle as it is revealed. */
  spotlight?: Piece;
}

let lastKey = 0;

export const newPiece = (card: string | null): Piece => ({ key: ++lastKey, card });

export function bonusOf({ boosts }: Camp): Bonus {
  const { rally = 0, inspire = 0, guard = 0, fortify = 0 } = boosts;
  return { attack: rally + inspire, defence: guard + fortify };
}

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

/** Of two copies, the one that had the flag keeps it. */
function flag(field: Piece[], name: "ready" | "armed", cards: readonly string[]): void {
  const left = [...cards];
  for (const piece of [...field].sort((a, b) => Number(!a[name]) - Number(!b[name]))) {
    const index = left.indexOf(piece.card ?? "");
    piece[name] = index >= 0;
    if (index >= 0) left.splice(index, 1);
  }
}

function campFor(side: Side, old?: Camp): Camp {
  const faceDown = (slots: Side["reserve"], before: Piece[] = []) =>
    slots.map(({ card, cost }, index) => ({ key: before[index]?.key ?? ++lastKey, card, cost }));
  const field = matched(old?.field ?? [], side.field);
  flag(field, "ready", side.ready);
  flag(field, "armed", side.armed);
  const { guard, rally, fortify, inspire } = side;
  return {
    points: side.points,
    deck: side.deck_size,
    boosts: { guard, rally, fortify, inspire },
    hand: matched(old?.hand ?? [], side.hand ?? Array(side.hand_size).fill(null)),
    placed: faceDown(side.placed ? [side.placed] : [], old?.placed),
    reserve: faceDown(side.reserve, old?.reserve),
    field,
    specials: matched(old?.specials ?? [], side.specials),
    discards: matched(old?.discards ?? [], side.discards),
  };
}

export function boardFor(view: View, old?: Board): Board {
  const placing = view.step === "place" || view.step === "pay";
  return {
    viewer: view.seat ?? 0,
    turn: view.turn,
    player: view.player,
    phase: view.result ? "over" : placing ? "place" : "act",
    camps: [campFor(view.sides[0], old?.camps[0]), campFor(view.sides[1], old?.camps[1])],
  };
}

/** The table before the deal. */
export function emptyBoard(view: View, deck: Deck, first: number, headStart: number): Board {
  const camp = (seat: number): Camp => ({
    points: seat === first ? 0 : headStart,
    deck: deck.faces.reduce((sum, face) => sum + at(face.copies, seat), 0),
    boosts: {},
    ...{ hand: [], placed: [], reserve: [], field: [], specials: [], discards: [] },
  });
  return {
    viewer: view.seat ?? 0,
    turn: 1,
    player: first,
    phase: "draw",
    camps: [camp(0), camp(1)],
  };
}

/** The same table from the other seat, just before it draws these cards and reaches `view`. */
export function turnedAround(board: Board, view: View, drawn: readonly (string | null)[]): Board {
  const viewer = view.seat ?? 0;
  const turned = { ...structuredClone(board), viewer };
  const [mine, theirs] = [at(turned.camps, viewer), at(turned.camps, 1 - viewer)];
  for (const piece of [...theirs.hand, ...theirs.reserve, ...theirs.placed]) piece.card = null;
  theirs.hand = theirs.hand.map(() => newPiece(null));
  const { hand, reserve } = at(view.sides, viewer);
  mine.hand = (hand ?? []).map(newPiece);
  for (const card of drawn) take(mine.hand, card);
  [...mine.reserve, ...mine.placed].forEach((piece, index) => {
    piece.card = reserve[index]?.card ?? null;
  });
  return turned;
}
