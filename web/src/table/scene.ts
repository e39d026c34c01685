// A game as it is shown: being played, or looked back on.

import { batch, signal } from "@preact/signals";
import {
  at,
  type GameEvent,
  type Odds,
  type Room,
  type Setting,
  type State,
} from "../backend/types";
import { Deck } from "../cards/deck";
import { inParts, t } from "../text/language";
import { opponentName, opponentPortrait } from "../text/opponents";
import { announce } from "../ui/Announcer";
import { animate, type Stage } from "./animate";
import { type Board, boardFor } from "./board";
import { rememberPlaces } from "./motion";
import { Pace } from "./pace";
import type { Spot } from "./spot";

const GLIDE = 340;
// Further behind than this, the table jumps to the present.
const MOST_EVENTS_TO_ANIMATE = 90;

export type Sheet =
  | { kind: "menu" | "log" | "rules" | "resign" | "phrases" | "links" | "opponent" }
  | { kind: "deck" | "discards"; seat: number }
  | { kind: "card"; spot: Spot };

export class Scene {
  readonly deck: Deck;
  readonly pace = new Pace();
  /** The latest version that has been played out in full. */
  readonly state;
  readonly board;
  readonly log = signal<readonly GameEvent[]>([]);
  readonly busy = signal<"sending" | "showing" | null>(null);
  /** The card that was last touched or pointed at. */
  readonly noticed = signal<Spot | null>(null);
  readonly sheet = signal<Sheet | null>(null);
  /** Between friends, as last heard. It never waits for an animation. */
  readonly room = signal<(Room & { heardAt: number }) | null>(null);
  /** The card counter's latest, where it is on. */
  readonly odds = signal<Odds | null>(null);
  protected closed = false;
  /** The keys of the cards that the player chose, to tell copies apart. */
  protected tapped: readonly number[] = [];

  constructor(
    readonly id: string,
    readonly setting: Setting,
    state: State,
  ) {
    this.deck = new Deck(setting.faces);
    this.state = signal(state);
    this.board = signal(boardFor(state));
  }

  close(): void {
    this.closed = true;
  }

  open = (sheet: Sheet | null): void => {
    this.sheet.value = sheet;
  };

  get isShared(): boolean {
    return this.setting.opponent === "local";
  }

  get isWatching(): boolean {
    return this.state.value.view.seat === null;
  }

  nameOf = (seat: number): string => {
    const names = this.room.value?.names ?? this.setting.friends?.names;
    const nickname = names && at(names, seat);
    if (this.isShared || this.isWatching) return nickname ?? (seat ? t("Player 2") : t("Player 1"));
    if (seat === this.board.value.viewer) return t("You");
    return nickname ?? opponentName({ ...this.setting, pace: this.state.value.room?.pace });
  };

  portraitOf(seat: number): string {
    const { opponent } = this.setting;
    if (this.isShared || this.isWatching) return seat ? "local" : "you";
    if (seat === this.board.value.viewer) return "you";
    return opponent === "friend" ? "local" : opponentPortrait(this.setting);
  }

  /** The seat that is called "you". */
  get you(): number | null {
    return this.isShared || this.isWatching ? null : this.board.value.viewer;
  }

  get isUnreachable(): boolean {
    return false;
  }

  /** Empty where an earlier event's words tell this one too. */
  wordsFor = (event: GameEvent): string => {
    const isOwn = "seat" in event && event.seat === this.you;
    return inParts((isOwn && event.own_words) || event.words, this.nameOf);
  };

  get outcome(): { cause: string; verdict: string } {
    const { cause, verdict } = this.state.value.guide.outcome ?? {};
    return { cause: inParts(cause, this.nameOf), verdict: inParts(verdict, this.nameOf) };
  }

  protected async animateAll(events: readonly GameEvent[], worthShowing = true): Promise<void> {
    const board = structuredClone(this.board.value);
    const draw = (milliseconds: number) => {
      // Many events change no card, and drawing the table is a frame's worth of work.
      if (JSON.stringify(board) !== JSON.stringify(this.board.value))
        this.draw(structuredClone(board));
      return this.pace.wait(milliseconds);
    };
    const { deck, tapped, pace } = this;
    const you = this.isShared ? null : this.you;
    const stage: Stage = { board, deck, tapped, draw, scaled: pace.scaled, you };
    this.noticed.value = null;
    if (!worthShowing || events.length > MOST_EVENTS_TO_ANIMATE) {
      this.log.value = [...this.log.value, ...events];
      return;
    }
    for (const event of events) {
      this.log.value = [...this.log.value, event];
      if (this.closed) continue;
      if (event.words) announce(this.wordsFor(event));
      await animate(event, stage);
    }
  }

  protected settleOn(state: State): void {
    batch(() => {
      this.state.value = state;
      this.draw(boardFor(state, this.board.value));
    });
  }

  private draw(board: Board): void {
    rememberPlaces(this.pace.scaled(GLIDE));
    this.board.value = board;
  }
}
