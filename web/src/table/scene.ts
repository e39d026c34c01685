// A game as it is shown: being played, or looked back on.

import { batch, signal } from "@preact/signals";
import { at, type GameEvent, type Odds, type Room, type Setting, type State } from "../api/types";
import { Deck } from "../cards/deck";
import { t } from "../text/language";
import { describe } from "../text/opponents";
import { runs, sentence, type Teller } from "../text/story";
import { announce } from "../ui/Announcer";
import { type Board, boardFor } from "./board";
import { enact } from "./enact";
import { rememberPlaces } from "./motion";
import { Pace } from "./pace";
import type { Spot } from "./spot";

const GLIDE = 340;

export type Sheet =
  | { kind: "menu" | "log" | "rules" | "resign" | "phrases" | "links" }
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
  /** Between friends, as last heard. It never waits for the show. */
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
    this.board = signal(boardFor(state.view));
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
    return nickname ?? describe(this.setting.opponent).name;
  };

  get teller(): Teller {
    const you = this.isShared || this.isWatching ? null : this.board.value.viewer;
    return { deck: this.deck, you, nameOf: this.nameOf };
  }

  protected async enactAll(events: readonly GameEvent[], worthShowing = true): Promise<void> {
    const board = structuredClone(this.board.value);
    const show = (milliseconds: number) => {
      this.draw(structuredClone(board));
      return this.pace.wait(milliseconds);
    };
    const stage = { board, deck: this.deck, tapped: this.tapped, show, scaled: this.pace.scaled };
    this.noticed.value = null;
    for (const run of runs(events)) {
      this.log.value = [...this.log.value, ...run];
      if (!worthShowing || this.closed) continue;
      announce(sentence(run, this.teller));
      for (const event of run) await enact(event, stage);
    }
  }

  protected settleOn(state: State): void {
    batch(() => {
      this.state.value = state;
      this.draw(boardFor(state.view, this.board.value));
    });
  }

  private draw(board: Board): void {
    rememberPlaces(this.pace.scaled(GLIDE));
    this.board.value = board;
  }
}
