// Follows a game in the worker: it asks for the bot's turns, and keeps other tabs in step.

import { signal } from "@preact/signals";
import type { Connection, Listener } from "../backend";
import type { BackendError } from "../errors";
import type { State } from "../types";
import { since } from "../versions";
import { call } from "./client";
import { needsServer } from "./friends";

const RETRY = 2000;

export const otherTabs = (id: string) => new BroadcastChannel(`samurai-duel ${id}`);

export class WorkerConnection implements Connection {
  readonly trouble = signal<BackendError | null>(null);
  private readonly stopped = new AbortController();
  private readonly tabs;

  constructor(
    private readonly id: string,
    private latest: State,
    private readonly listener: Listener,
  ) {
    const { signal } = this.stopped;
    this.tabs = otherTabs(id);
    this.tabs.addEventListener("message", this.catchUp, { signal });
    // Not on leaving: WebKit would freeze the worker in mid-transaction, and block every other tab.
    const onReturn = () => document.hidden || this.catchUp();
    document.addEventListener("visibilitychange", onReturn, { signal });
    this.letBotMove();
  }

  act = (version: number, actions: readonly string[]) => this.send("act", { version, actions });
  takeBack = () => this.send("take_back", { version: this.latest.version });
  resign = () => this.send("resign", { since: this.latest.version });
  negotiateTakeBack = needsServer;
  say = needsServer;
  claimWin = needsServer;
  offerRematch = needsServer;

  close(): void {
    this.stopped.abort();
    this.tabs.close();
  }

  private readonly catchUp = () => this.inBackground("state");

  private letBotMove(): void {
    const { player, seat, result } = this.latest.view;
    if (player !== seat && !result) this.inBackground("bot_turn");
  }

  /** Nobody waits for its failure, so it is shown as trouble and tried again. */
  private async inBackground(name: string): Promise<void> {
    if (this.stopped.signal.aborted) return;
    try {
      await this.send(name, { since: this.latest.version });
    } catch (error) {
      this.trouble.value = error as BackendError;
      setTimeout(() => this.inBackground(name), RETRY);
    }
  }

  private async send(name: string, values: object): Promise<void> {
    try {
      this.accept(await call<State>(name, { id: this.id, ...values }), name !== "state");
    } catch (error) {
      const { code } = error as BackendError;
      if (this.stopped.signal.aborted) return;
      if (code === "stale") return this.catchUp();
      if (code !== "no-such-game") throw error;
      this.lose();
    }
  }

  private lose(): void {
    this.close();
    this.listener.onLost();
  }

  private accept(state: State, isOwnDoing: boolean): void {
    const known = this.latest.version;
    this.trouble.value = null;
    if (state.version === known || this.stopped.signal.aborted) return;
    // Moves that storage wouldn't take have gone with a worker that died.
    if (state.version < known) return void this.lose();
    this.latest = state;
    if (isOwnDoing) this.tabs.postMessage(null);
    this.listener.onState(since(known, state));
    this.letBotMove();
  }
}
