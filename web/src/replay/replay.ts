// A finished game, stepped through with both hands on the table.

import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { Setting, State } from "../backend/types";
import { entry, noteInEntry } from "../history-entry";
import { Scene } from "../table/scene";
import { t } from "../text/language";
import { announce } from "../ui/Announcer";
import { withOwnPictures } from "../workshop/game-pictures";

export class Replay extends Scene {
  /** The move that is wanted. The table follows it. */
  readonly move = signal(0);
  private shown = 0;

  static async open(id: string, version: number): Promise<Replay> {
    const [setting, states] = await backend.games.loadReplay(id);
    const move = states.findIndex((state) => state.version === version);
    // Where two shared a device, it is seen from the side of the one whose move was asked for.
    if (setting.opponent === "local")
      for (const { view } of states) view.seat = states[move]?.view.player ?? 0;
    const replay = new Replay(id, await withOwnPictures(setting), states);
    const place = entry().replayMove ?? move;
    if (place > 0) replay.jumpTo(place);
    return replay;
  }

  private constructor(
    id: string,
    setting: Setting,
    readonly states: [State, ...State[]],
  ) {
    super(id, setting, states[0]);
    this.log.value = states[0].events;
  }

  /** What the move on the table did. */
  get caption(): string {
    if (!this.move.value) return t("The game begins.");
    return (this.states[this.move.value]?.events ?? [])
      .map(this.wordsFor)
      .filter(Boolean)
      .map((text) => (/[.!]$/.test(text) ? text : `${text}.`))
      .join(" ");
  }

  async goTo(move: number): Promise<void> {
    this.move.value = Math.max(0, Math.min(move, this.states.length - 1));
    noteInEntry({ replayMove: this.move.value });
    if (this.busy.value) return this.pace.hurry();
    this.busy.value = "showing";
    while (this.shown !== this.move.value) {
      const next = this.move.value;
      const state = this.states[next] ?? this.states[0];
      if (next === this.shown + 1) await this.animateAll(state.events);
      else announce(this.caption);
      this.show(next);
    }
    this.pace.relax();
    this.busy.value = null;
  }

  private jumpTo(move: number): void {
    this.move.value = move;
    this.show(move);
  }

  private show(move: number): void {
    this.log.value = this.states.slice(0, move + 1).flatMap(({ events }) => events);
    this.shown = move;
    this.settleOn(this.states[move] ?? this.states[0]);
  }
}
