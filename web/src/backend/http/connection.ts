// Follows a game by socket or by polling, and sends moves until they are answered.

import { signal } from "@preact/signals";
import type { Connection, Listener } from "../backend";
import { BackendError } from "../errors";
import { at, type Room, type State } from "../types";
import { since } from "../versions";
import { call } from "./client";

const TICK = 1000;
// Seconds of silence before asking anyway: a socket can die without closing.
const POLL_AFTER = { noSocket: 2, waiting: 6, idle: 25 };

const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

/** A hidden tab's player isn't at the table, so it must not start their clock. */
export const sinceQuery = (version: number) => `?since=${version}&passive=${document.hidden}`;

interface Progress {
  version: number;
  stamp: number;
}

export class HttpConnection implements Connection {
  readonly trouble = signal<BackendError | null>(null);
  private socket?: WebSocket;
  private room: Room | null;
  private quiet = 0;
  private socketFailures = 0;
  private socketDue = 0;
  private polling = false;
  private resending = 0;
  private readonly stopped = new AbortController();
  private readonly timer = setInterval(() => this.tick(), TICK);

  constructor(
    private readonly id: string,
    private readonly token: string,
    private latest: State,
    private readonly listener: Listener,
  ) {
    this.room = latest.room;
    const { signal } = this.stopped;
    const wake = () => document.hidden || this.catchUp();
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.connect();
  }

  act = (version: number, action: readonly string[]) => this.send("actions", { version, action });
  takeBack = () => this.send("take-back", { version: this.latest.version });
  negotiateTakeBack = (step: "ask" | "agree" | "cancel") =>
    step === "cancel"
      ? this.sendOnce("take-back/request", undefined, "DELETE")
      : this.sendOnce(`take-back/${step === "ask" ? "request" : "agreement"}`, {
          version: this.latest.version,
        });
  resign = () => this.send("resign", {});
  say = (phrase: string) => this.sendOnce("phrases", { phrase });
  claimWin = () => this.sendOnce("claim", {});
  offerRematch = (wanted: boolean) =>
    this.sendOnce("rematch", undefined, wanted ? "POST" : "DELETE");

  close(): void {
    this.stopped.abort();
    clearInterval(this.timer);
    this.socket?.close();
  }

  private async sendOnce(route: string, body?: object, method?: string): Promise<void> {
    const before = this.progress;
    this.accept(await call<State>(`games/${this.id}/${route}`, body, this.token, method), before);
  }

  /** Sends until it is answered. The server plays a repeated move only once. */
  private async send(route: string, body: object): Promise<void> {
    for (let tries = 1; !this.stopped.signal.aborted; tries++) {
      try {
        await this.sendOnce(route, body);
        return;
      } catch (error) {
        if (!(error instanceof BackendError)) throw error;
        if (error.code === "stale") return this.ask();
        if (!error.isTemporary) {
          this.catchUp(); // the page may have been wrong about the game
          throw error;
        }
        this.trouble.value = error;
        this.resending++;
        await pause(Math.min(300 * tries, 3000));
        this.resending--;
      }
    }
  }

  private get progress(): Progress {
    return { version: this.latest.version, stamp: this.room?.stamp ?? 0 };
  }

  /** Answers may cross, but none can be older than what was known `before` it was asked for. */
  private hasGoneBack({ version, room, view }: State, before: Progress): boolean {
    if (version < before.version || (room?.stamp ?? 0) < before.stamp) return true;
    return (
      version === this.latest.version && JSON.stringify(view) !== JSON.stringify(this.latest.view)
    );
  }

  private lose(): void {
    if (this.stopped.signal.aborted) return;
    this.close();
    this.listener.onLost();
  }

  private accept(state: State, before: Progress): void {
    if (this.hasGoneBack(state, before)) {
      this.lose();
      return;
    }
    if (!this.resending) this.trouble.value = null;
    this.quiet = 0;
    if (state.room && state.room.stamp >= this.progress.stamp) {
      this.room = state.room;
      this.listener.onRoom(state.room);
    }
    const known = this.latest.version;
    if (state.version <= known || this.stopped.signal.aborted) return;
    this.latest = state;
    this.listener.onState(since(known, state));
  }

  private async ask(): Promise<void> {
    try {
      const before = this.progress;
      const path = `games/${this.id}${sinceQuery(before.version)}`;
      this.accept(await call<State>(path, undefined, this.token), before);
    } catch (error) {
      if (!(error instanceof BackendError)) throw error;
      if (error.isTemporary) this.trouble.value = error;
      else this.lose();
    }
  }

  private async catchUp(): Promise<void> {
    if (this.polling) return;
    this.polling = true;
    await this.ask().finally(() => {
      this.polling = false;
    });
  }

  private tick(): void {
    const [{ view }, room] = [this.latest, this.room];
    if (view.result && !room) return;
    if (!this.socket && performance.now() >= this.socketDue) this.connect();
    const open = this.socket?.readyState === WebSocket.OPEN;
    const expectsChange = view.player !== view.seat || view.result || (room && !room.joined);
    const situation = !open ? "noSocket" : expectsChange ? "waiting" : "idle";
    const isAwaited = room && view.seat !== null && at(room.awaited, view.seat) && !view.result;
    if (++this.quiet >= POLL_AFTER[situation] || (isAwaited && !document.hidden)) this.catchUp();
  }

  private connect(): void {
    const address = new URL(`api/games/${this.id}/live`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    const before = this.progress;
    socket.onopen = () =>
      socket.send(JSON.stringify({ token: this.token, since: before.version, passive: true }));
    socket.onmessage = ({ data }) => {
      this.socketFailures = 0;
      this.accept(JSON.parse(data), before);
    };
    socket.onclose = () => {
      this.socket = undefined;
      this.socketDue = performance.now() + Math.min(500 * 2 ** this.socketFailures++, 30_000);
    };
    this.socket = socket;
  }
}
