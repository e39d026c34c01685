// One game on this screen: it plays out each version that arrives, then lets the player move.

import { batch, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Connection } from "../backend/backend";
import type { BackendError } from "../backend/errors";
import type { GameEvent, LessonStep, RatedMove, Room, Setting, State } from "../backend/types";
import { play } from "../sound";
import { type Board, emptyBoard, turnedAround } from "../table/board";
import { Scene } from "../table/scene";
import { t } from "../text/language";
import { announce, forgetAnnouncements } from "../ui/Announcer";
import { withOwnPictures } from "../workshop/game-pictures";

const PROBLEM_SHOWN = 10_000;

/** Against a friend, for the tab's title. */
export const isMyTurn = signal(false);

/** Why a game must be loaded afresh. */
export type Reopening = "lost" | "dealt";

export class GameSession extends Scene {
  readonly connection: Connection;
  /** The seat that the device must be handed to. */
  readonly curtain = signal<number | null>(null);
  /** Why the player's last request failed. */
  readonly problem = signal("");
  private problemTimer = 0;
  private readonly queue: State[] = [];
  /** The strikes that are to follow the one under way. */
  private strikes: readonly string[] = [];
  private requests = 0;
  private showing = false;
  private onJoin = () => {};
  private onLift: () => void = () => {};

  static async open(id: string, reopen: (cause: Reopening) => void): Promise<GameSession> {
    const [setting, state] = await backend.games.load(id);
    // A join between the two requests may have dealt other cards.
    if (setting.friends?.joined !== state.room?.joined) return GameSession.open(id, reopen);
    return new GameSession(id, await withOwnPictures(setting), state, reopen);
  }

  private constructor(
    id: string,
    setting: Setting,
    state: State,
    reopen: (cause: Reopening) => void,
  ) {
    super(id, setting, state);
    const { view, events } = state;
    const hasChosen = (event: GameEvent) =>
      (event.type === "placed" || event.type === "skipped") &&
      (this.isShared || this.isWatching || event.seat === view.seat);
    const dealing = !events.some(hasChosen) && !view.result && events[0]?.type === "drew";
    if (dealing)
      this.board.value = emptyBoard(view, this.deck, setting.first, setting.rules.head_start);
    else this.log.value = events;
    if (this.isShared && !view.result) this.curtain.value = view.player;
    if (state.room) this.updateRoom(state.room);
    this.connection = backend.games.connect(id, state, {
      onState: (next) => this.receive(next),
      onRoom: (room) => this.updateRoom(room),
      onLost: () => {
        // The deal replaces an empty table at the same version.
        if (this.isUndealt) play("turn");
        reopen(this.isUndealt ? "dealt" : "lost");
      },
    });
    this.receive({ ...state, events: dealing ? events : [], reset: null });
  }

  override close(): void {
    super.close();
    this.connection.close();
    this.onJoin();
    isMyTurn.value = false;
  }

  override get isUnreachable(): boolean {
    return this.connection.trouble.value !== null;
  }

  get isUndealt(): boolean {
    return Boolean(this.setting.friends?.awaits_deck);
  }

  get lessonStep(): LessonStep | undefined {
    const { version, view } = this.state.value;
    return this.setting.lesson.find(
      (step) => step.version === version && view.legal.includes(step.actions[0] ?? ""),
    );
  }

  get isPuzzleOver(): boolean {
    const { view } = this.state.value;
    return this.setting.puzzle !== null && (view.result !== null || view.player !== view.seat);
  }

  get isOutOfSight(): boolean {
    return this.closed || this.sheet.value !== null || this.curtain.value !== null;
  }

  get canMove(): boolean {
    return !this.busy.value && this.state.value.view.legal.length > 0;
  }

  override get you(): number | null {
    const isHeld = this.isShared && this.curtain.value === null && !this.state.value.view.result;
    return isHeld ? this.board.value.viewer : super.you;
  }

  /** Strikes go one by one, so that an ambush can stop the rest. */
  act(actions: readonly string[], tapped: readonly number[] = []): void {
    if (!this.canMove) return;
    const now = actions[0]?.startsWith("attack ") ? 1 : actions.length;
    this.tapped = tapped;
    this.send(
      this.connection.act(this.state.value.version, actions.slice(0, now)),
      actions.slice(now),
    );
  }

  takeBack(): void {
    if (this.busy.value === "sending") return;
    this.pace.hurry();
    this.send(this.connection.takeBack());
  }

  async hint(): Promise<RatedMove[] | undefined> {
    return this.reporting(backend.games.hint(this.id));
  }

  resign(): void {
    this.pace.hurry();
    this.send(this.connection.resign());
  }

  report(problem: string): void {
    this.problem.value = problem;
    clearTimeout(this.problemTimer);
    this.problemTimer = window.setTimeout(() => (this.problem.value = ""), PROBLEM_SHOWN);
  }

  /** Shows a request's failure. It holds no move up. */
  reporting<Answer>(request: Promise<Answer>): Promise<Answer | undefined> {
    this.problem.value = "";
    return request.catch((refusal: BackendError) => void this.report(refusal.message));
  }

  private updateRoom(room: Room): void {
    const justJoined = room.joined && this.room.value?.joined === false;
    this.room.value = { ...room, heardAt: performance.now() };
    if (justJoined) play("turn");
    if (room.joined) this.onJoin();
  }

  liftCurtain(): void {
    this.onLift();
  }

  /** Drops the curtain again in mid-turn. */
  hideCards(): void {
    this.onLift = () => (this.curtain.value = null);
    this.dropCurtain(this.board.value.viewer);
  }

  private async send(sending: Promise<void>, strikes: readonly string[] = []): Promise<void> {
    this.strikes = strikes;
    this.busy.value ??= "sending";
    const request = ++this.requests;
    await this.reporting(sending);
    if (this.problem.value) this.strikes = [];
    // The socket may have told of this move first, and a later one be on its way.
    if (!this.showing && request === this.requests) this.busy.value = null;
  }

  private async receive(state: State): Promise<void> {
    if (this.isUndealt) return;
    this.queue.push(state);
    isMyTurn.value = state.room !== null && state.view.legal.length > 0;
    if (this.showing) return;
    this.showing = true;
    this.busy.value = "showing";
    if (this.room.value?.joined === false)
      await new Promise<void>((joined) => {
        this.onJoin = joined;
      });
    if (this.curtain.value !== null)
      await this.waitBehindCurtain(this.board.value, this.state.value);
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      if (next.events.some(({ type }) => type === "ambushed")) this.strikes = [];
      await this.playOut(next);
      if (!this.queue.length && this.forcedActions.length) await this.pace.wait(450);
    }
    this.showing = false;
    this.pace.relax();
    this.countCards();
    batch(() => {
      this.busy.value = null;
      const { view, guide } = this.state.value;
      const [strike = ""] = this.strikes;
      if (!view.legal.includes(strike) || strike in guide.warnings) this.strikes = [];
      const following = this.strikes.length ? this.strikes : this.forcedActions;
      if (following.length && !this.closed) this.act(following);
    });
  }

  /** The game goes on without the odds if they don't come. */
  private async countCards(): Promise<void> {
    if (!this.setting.counter || this.isWatching || this.closed) return;
    const odds = await backend.games.odds(this.id).catch(() => undefined);
    if (odds && odds.version >= (this.odds.value?.version ?? 0)) this.odds.value = odds;
  }

  /** Against a person, a step that hidden cards force waits for a tap, or its speed would tell. */
  private get forcedActions(): readonly string[] {
    const { view, guide } = this.state.value;
    if (this.lessonStep) return [];
    // A puzzle's last steps are the solver's to make, and so is giving up.
    if (this.setting.puzzle) return [];
    return !(this.isShared || this.setting.friends) || view.step === "activate" ? guide.forced : [];
  }

  private async playOut(state: State): Promise<void> {
    const { view, events } = state;
    if (state.reset !== null) {
      this.log.value = events;
      announce(t("Your move is taken back."));
      return this.settleOn(state);
    }
    const passes = this.isShared && !view.result && view.seat !== this.board.value.viewer;
    const handOver = passes ? events.findLastIndex(({ type }) => type === "turn-began") : -1;
    const [mine, theirs] =
      handOver < 0 ? [events, []] : [events.slice(0, handOver), events.slice(handOver)];
    const oneTurn = !mine.some(({ type }) => type === "turn-began");
    await this.animateAll(mine, !passes || oneTurn);
    if (passes) {
      this.dropCurtain(view.player);
      const drawn = theirs.flatMap((event) =>
        event.type === "drew" && event.seat === view.seat ? [event.card] : [],
      );
      await this.waitBehindCurtain(turnedAround(this.board.value, view, drawn), state);
      await this.animateAll(
        theirs,
        oneTurn && theirs.every(({ version }) => version === theirs[0]?.version),
      );
    }
    this.settleOn(state);
  }

  private dropCurtain(seat: number): void {
    batch(() => {
      forgetAnnouncements();
      this.open(null);
      this.curtain.value = seat;
    });
  }

  /** The last holder's view must be gone before the curtain lifts: it tells their hand. */
  private async waitBehindCurtain(then: Board, state: State): Promise<void> {
    await new Promise<void>((lifted) => {
      this.onLift = lifted;
    });
    this.pace.relax();
    batch(() => {
      this.board.value = then;
      this.state.value = state;
      this.curtain.value = null;
    });
  }
}
