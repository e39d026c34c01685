// One seat's line to its game. Each version arrives once and in order, by socket or by polling.

import { signal } from "@preact/signals";
import { call, Refusal } from "./client";
import type { Room, State } from "./types";

const TICK = 1000;
// Seconds of silence before asking anyway: a socket can die without closing.
const POLL_AFTER = { noSocket: 2, waiting: 6, idle: 25 };

const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

export class Line {
  readonly isDown = signal(false);
  private socket?: WebSocket;
  private stamp = 0;
  private quiet = 0;
  private socketFailures = 0;
  private socketDue = 0;
  private polling = false;
  private readonly stopped = new AbortController();
  private readonly timer = setInterval(() => this.tick(), TICK);

  constructor(
    private readonly id: string,
    private readonly token: string,
    private latest: State,
    private readonly onState: (state: State) => void,
    private readonly onRoom: (room: Room) => void,
    private readonly onEnd: (refusal: Refusal) => void,
  ) {
    const { signal } = this.stopped;
    const wake = () => document.hidden || this.catchUp();
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.connect();
  }

  get version(): number {
    return this.latest.version;
  }

  close(): void {
    this.stopped.abort();
    clearInterval(this.timer);
    this.socket?.close();
  }

  /** Sends until it is answered. The server plays a repeated move only once. */
  async send(route: string, body: object): Promise<void> {
    for (let tries = 1; !this.stopped.signal.aborted; tries++) {
      try {
        return this.accept(await call<State>(`games/${this.id}/${route}`, body, this.token));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.status === 409) return this.ask();
        if (!error.mayPass) throw error;
        this.isDown.value = true;
        await pause(Math.min(300 * tries, 3000));
      }
    }
  }

  private accept(state: State): void {
    this.isDown.value = false;
    this.quiet = 0;
    if (state.room && state.room.stamp >= this.stamp) {
      this.stamp = state.room.stamp;
      this.onRoom(state.room);
    }
    const known = this.latest.version;
    if (state.version <= known || this.stopped.signal.aborted) return;
    this.latest = state;
    if (state.reset !== null && state.reset > known) this.onState(state);
    else
      this.onState({
        ...state,
        reset: null,
        events: state.events.filter(({ version }) => version > known),
      });
  }

  private async ask(): Promise<void> {
    try {
      const path = `games/${this.id}?since=${this.latest.version}`;
      this.accept(await call<State>(path, undefined, this.token));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.mayPass) this.isDown.value = true;
      else this.onEnd(error);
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
    const { view, room } = this.latest;
    if (view.result && !room) return;
    if (!this.socket && Date.now() >= this.socketDue) this.connect();
    const open = this.socket?.readyState === WebSocket.OPEN;
    const expectsNews = view.player !== view.seat || view.result || (room && !this.stamp);
    const mood = !open ? "noSocket" : expectsNews ? "waiting" : "idle";
    if (++this.quiet >= POLL_AFTER[mood]) this.catchUp();
  }

  private connect(): void {
    const address = new URL(`api/games/${this.id}/live`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    socket.onopen = () =>
      socket.send(JSON.stringify({ token: this.token, since: this.latest.version }));
    socket.onmessage = ({ data }) => {
      this.socketFailures = 0;
      this.accept(JSON.parse(data));
    };
    socket.onclose = () => {
      this.socket = undefined;
      this.socketDue = Date.now() + Math.min(500 * 2 ** this.socketFailures++, 30_000);
    };
    this.socket = socket;
  }
}
