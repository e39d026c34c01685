// What tapping means at each step. Whether an action is legal is only ever looked up in the view.

import type { State } from "../../backend/types";
import type { Deck } from "../../cards/deck";
import type { BoardSide, Piece, Zone } from "../../table/board";
import type { Mark, Spot } from "../../table/spot";

/** What the player has picked and not yet sent. */
export interface Pick {
  chosen?: Piece;
  marked?: readonly Piece[];
}

export interface Button {
  id: string;
  label: string;
  primary?: boolean;
  /** It is about to press itself. */
  counting?: boolean;
  /** Absent while the button can't be pressed yet. */
  press?: () => void;
}

export interface Prompt {
  text: string;
  detail?: string;
  warns?: boolean;
  buttons: Button[];
}

export interface Context {
  state: State;
  deck: Deck;
  goal: number;
  handLimit: number;
  mine: BoardSide;
  theirs: BoardSide;
  pick: Pick;
  isLegal(action: string): boolean;
  isMine(spot: Spot, ...zones: Zone[]): boolean;
  choose(pick: Pick): void;
  /** Sends the actions, or first asks if the server warns of waste. */
  play(actions: string[], ...tapped: Piece[]): void;
  explain(text: string): void;
  explainRefusal(action: string): void;
}

export interface Step {
  mark(spot: Spot): Mark | undefined;
  /** False if the tap means nothing at this step, and so only asks to see the card. */
  tap(spot: Spot): boolean;
  prompt: Prompt;
}

export const same = (one?: Piece, other?: Piece) => one !== undefined && one.key === other?.key;

/** Marks or unmarks a card. When enough are marked, the earliest gives way. */
export function toggled(marked: readonly Piece[], piece: Piece, enough: number): Piece[] {
  const others = marked.filter((each) => !same(each, piece));
  return others.length < marked.length ? others : [...others, piece].slice(-enough);
}
