// One game on this screen: it plays out each version that arrives, then lets the player move.

import { batch, signal } from "@preact/signals";
import { call, type Refusal, tokenFor } from "../api/client";
import { Line } from "../api/line";
import type { GameEvent, Setting, State } from "../api/types";
import { Deck } from "../cards/deck";
import { play } from "../sound";
import { t } from "../text/language";
import { describe } from "../text/opponents";
import type { Teller } from "../text/story";
import { type Board, boardFor, emptyBoard, turnedAround } from "./board";
import { enact } from "./enact";
import { rememberPlaces } from "./motion";
import { Pace } from "./pace";

// Further behind than this, a tab jumps to the present.
const MOST_EVENTS_TO_ENACT = 70;
const GLIDE = 340;

export class Sitting {
  readonly deck: Deck;
  readonly line: Line;
  readonly pace = new Pace();
  /** The latest version that has been played out in full. */
  readonly state;
  readonly board;
  readonly log = signal<readonly GameEvent[]>([]);
  readonly busy = signal<"sending" | "showing" | null>(null);
  /** The seat that the device must be handed to. */
  readonly curtain = signal<number | null>(null);
  readonly refusal = signal<Refusal | null>(null);
  private readonly queue: State[] = [];
  private tapped: readonly number[] = [];
  private requests = 0;
  private showing = false;
  private closed = false;
  private onLift = () => {};

  static async open(id: string, onEnd: (refusal: Refusal) => void): Promise<Sitting> {
    const token = await tokenFor(id);
    const [setting, state] = await Promise.all([
      call<Setting>(`games/${id}/setting`, undefined, token),
      call<State>(`games/${id}?since=-1`, undefined, token),
    ]);
    return new Sitting(id, token, setting, state, onEnd);
  }

  private constructor(
    readonly id: string,
    token: string,
    readonly setting: Setting,
    state: State,
    onEnd: (refusal: Refusal) => void,
  ) {
    this.deck = new Deck(setting.faces);
    this.state = signal(state);
    const { view, events } = state;
    const hasChosen = (event: GameEvent) =>
      (event.type === "placed" || event.type === "skipped") &&
      (this.isShared || event.seat === view.seat);
    const dealing = !events.some(hasChosen) && !view.result && events[0]?.type === "drew";
    const headStart = setting.rules.head_start ?? 0;
    this.board = signal(
      dealing ? emptyBoard(view, this.deck, setting.first, headStart) : boardFor(view),
    );
    if (!dealing) this.log.value = events;
    if (this.isShared && !view.result) this.curtain.value = view.player;
    this.line = new Line(id, token, state, (next) => this.receive(next), onEnd);
    this.receive(dealing ? state : { ...state, events: [] });
  }

  close(): void {
    this.closed = true;
    this.line.close();
  }

  get isShared(): boolean {
    return this.setting.opponent === "local";
  }

  get canMove(): boolean {
    return !this.busy.value && this.state.value.view.legal.length > 0;
  }

  nameOf = (seat: number): string => {
    if (this.isShared) return seat ? t("Player 2") : t("Player 1");
    return seat === this.board.value.viewer ? t("You") : describe(this.setting.opponent).name;
  };

  get teller(): Teller {
    const nobodyHasIt = this.curtain.value !== null || this.state.value.view.result;
    const you = this.isShared && nobodyHasIt ? null : this.board.value.viewer;
    return { deck: this.deck, you, nameOf: this.nameOf };
  }

  act(actions: readonly string[], tapped: readonly number[] = []): void {
    if (!this.canMove) return;
    this.tapped = tapped;
    this.send("actions", { version: this.state.value.version, action: actions });
  }

  resign(): void {
    this.pace.hurry();
    this.send("resign", {});
  }

  liftCurtain(): void {
    this.onLift();
  }

  private async send(route: string, body: object): Promise<void> {
    this.refusal.value = null;
    this.busy.value ??= "sending";
    const request = ++this.requests;
    await this.line.send(route, body).catch((refusal) => {
      this.refusal.value = refusal;
    });
    // The socket may have told of this move first, and a later one be on its way.
    if (!this.showing && request === this.requests) this.busy.value = null;
  }

  private async receive(state: State): Promise<void> {
    this.queue.push(state);
    if (this.showing) return;
    this.showing = true;
    this.busy.value = "showing";
    if (this.curtain.value !== null) await this.waitBehindCurtain(this.board.value);
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      await this.playOut(next);
      if (!this.queue.length && this.forcedActions.length) await this.pace.wait(450);
    }
    this.showing = false;
    this.pace.relax();
    batch(() => {
      this.busy.value = null;
      if (this.forcedActions.length && !this.closed) this.act(this.forcedActions);
    });
  }

  /** Against a person, a step that hidden cards force waits for a tap, or its speed would tell. */
  private get forcedActions(): readonly string[] {
    const { view, guide } = this.state.value;
    return !this.isShared || view.step === "activate" ? guide.forced : [];
  }

  private async playOut(state: State): Promise<void> {
    const { view, events } = state;
    const passes = this.isShared && !view.result && view.seat !== this.board.value.viewer;
    const handOver = passes ? events.findLastIndex(({ type }) => type === "turn-began") : -1;
    const [mine, theirs] =
      handOver < 0 ? [events, []] : [events.slice(0, handOver), events.slice(handOver)];
    const oneTurn = !mine.some(({ type }) => type === "turn-began");
    await this.enactAll(mine, mine.length <= MOST_EVENTS_TO_ENACT && (!passes || oneTurn));
    if (passes) {
      this.curtain.value = view.player;
      const drawn = theirs.flatMap((event) => (event.type === "drew" ? [event.card] : []));
      await this.waitBehindCurtain(turnedAround(this.board.value, view, drawn));
      await this.enactAll(
        theirs,
        oneTurn && theirs.every(({ version }) => version === theirs[0]?.version),
      );
    }
    batch(() => {
      this.state.value = state;
      this.draw(boardFor(view, this.board.value));
    });
    if (view.result && events.length && !this.closed) {
      play(this.isShared || view.result.winner === view.seat ? "win" : "lose");
    }
  }

  private async waitBehindCurtain(then: Board): Promise<void> {
    await new Promise<void>((lifted) => {
      this.onLift = lifted;
    });
    this.pace.relax();
    batch(() => {
      this.board.value = then;
      this.curtain.value = null;
    });
  }

  private async enactAll(events: readonly GameEvent[], worthShowing: boolean): Promise<void> {
    const board = structuredClone(this.board.value);
    const show = (milliseconds: number) => {
      this.draw(structuredClone(board));
      return this.pace.wait(milliseconds);
    };
    const stage = { board, deck: this.deck, tapped: this.tapped, show, scaled: this.pace.scaled };
    for (const event of events) {
      this.log.value = [...this.log.value, event];
      if (worthShowing && !this.closed) await enact(event, stage);
    }
  }

  private draw(board: Board): void {
    rememberPlaces(this.pace.scaled(GLIDE));
    this.board.value = board;
  }
}
