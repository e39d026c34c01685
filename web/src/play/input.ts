// The player's input: what they have picked up, and what the prompt says about it.

import { computed, signal } from "@preact/signals";
import { at, type RatedMove } from "../backend/types";
import { language } from "../settings";
import { readStored, writeStored } from "../storage";
import type { Piece, Zone } from "../table/board";
import { type DragHandlers, dragged } from "../table/drag";
import type { CardSpot, Mark, Spot } from "../table/spot";
import { inLanguage, t, tn } from "../text/language";
import { guided } from "./lesson";
import { pickFor } from "./picks";
import type { GameSession } from "./session";
import { acting } from "./steps/acting";
import { discarding } from "./steps/discarding";
import { placing } from "./steps/placing";
import { type Context, type Pick, type Prompt, type Step, same } from "./steps/step";
import { targeting } from "./steps/targeting";

const STEPS = {
  place: placing,
  pay: discarding,
  activate: acting,
  target: targeting,
  discard: discarding,
};

// After a dropped card's payment is complete, in which it can still be changed. prompt.css shows it.
const GRACE = 1200;

interface Selection {
  version: number;
  pick: Pick;
  note?: string;
  hint?: RatedMove;
  /** The language that the note was said in. */
  noteIn?: string;
  /** Whether the chosen card was dropped on the table, which confirms it. */
  isDropped?: boolean;
  unconfirmed?: { actions: string[]; tapped: Piece[] };
}

export class PlayerInput {
  /** While the sheet of hints is open. */
  readonly hints = signal<{ version: number; found: RatedMove[] | null } | null>(null);
  private readonly latest = signal<Selection>({ version: -1, pick: {} });
  private grace = 0;
  private readonly step = computed(() => this.currentStep());
  /** The prompt for a screen reader. It changes only when the words do. */
  readonly spoken = computed(() => {
    const { text = "", detail = "" } = (this.session.curtain.value === null && this.prompt) || {};
    return `${text} ${detail}`.trim();
  });

  constructor(private readonly session: GameSession) {}

  /** Cards that were marked when the page was left are marked again. */
  private draft(version: number): Pick {
    const [moment, ...actions] = readStored<string[]>("draft") ?? [];
    const { sides, viewer } = this.session.board.value;
    return moment === `${this.session.id} ${version}`
      ? pickFor(actions, { mine: at(sides, viewer) })
      : {};
  }

  /** What was picked at an earlier version is dropped. */
  private get selection(): Selection {
    const { version } = this.session.state.value;
    return this.latest.value.version === version
      ? this.latest.value
      : { version, pick: this.draft(version) };
  }

  private select(change: Partial<Selection>): void {
    const { version, pick, isDropped: wasDropped } = this.selection;
    const { chosen, marked = [] } = change.pick ?? pick;
    const isDropped = wasDropped && Boolean(change.pick) && same(chosen, pick.chosen);
    this.latest.value = { version, pick, noteIn: language.peek(), isDropped, ...change };
    clearTimeout(this.grace);
    if (this.isCounting) this.grace = window.setTimeout(() => this.endGrace(), GRACE);
    const { step } = this.session.state.value.view;
    const actions = [
      ...(chosen && step === "place" ? [`place ${chosen.card}`] : []),
      ...marked.map(({ card }) => `${step === "discard" ? step : "pay"} ${card}`),
    ];
    writeStored("draft", [`${this.session.id} ${version}`, ...actions]);
  }

  private get confirm(): (() => void) | undefined {
    return this.step.value?.prompt.buttons.find(({ id }) => id === "confirm")?.press;
  }

  private get isCounting(): boolean {
    return Boolean(this.selection.isDropped && this.confirm);
  }

  /** A player who has turned to something else confirms by hand. */
  private endGrace(): void {
    const isAway = this.session.isOutOfSight || this.hints.value || dragged.value;
    if (this.isCounting && !isAway) this.confirm?.();
    if (this.selection.isDropped) this.select({});
  }

  private currentStep(): Step | undefined {
    const { state, busy, lessonStep } = this.session;
    const { step, legal } = state.value.view;
    if (step === "over" || busy.value === "showing" || !legal.length) return;
    const { context } = this;
    return lessonStep ? guided(STEPS[step](context), lessonStep, context) : STEPS[step](context);
  }

  get prompt(): Prompt | undefined {
    const { note, noteIn, hint, unconfirmed } = this.selection;
    const prompt = this.step.value?.prompt;
    if (!prompt) return undefined;
    if (this.isCounting)
      return {
        ...prompt,
        detail: t("It is placed in a moment."),
        buttons: prompt.buttons.map((each) => ({ ...each, counting: each.id === "confirm" })),
      };
    if (unconfirmed) return this.question(unconfirmed.actions, unconfirmed.tapped);
    const problem = noteIn === language.value && note;
    const detail = this.session.lessonStep ? prompt.detail : prompt.text;
    if (problem) return { ...prompt, text: problem, detail, warns: true };
    if (this.warnsOfUntrainedBot)
      return { ...prompt, detail: t("Your opponent is untrained for this game, so it is weaker.") };
    if (hint) {
      const text = t("Hint: {move}.", { move: inLanguage(hint.words) });
      // An attack still needs its target tapped, which the usual prompt explains.
      const why = !hint.actions[0]?.startsWith("attack") && hint.reason;
      return { ...prompt, text, detail: why ? inLanguage(why) : prompt.text };
    }
    const needed = this.context.goal - this.context.mine.points;
    const hasRoom = !prompt.detail || this.isChoosingACard;
    return this.session.setting.puzzle && hasRoom
      ? {
          ...prompt,
          detail: tn(
            "Win this turn: you need {count} point.",
            "Win this turn: you need {count} points.",
            needed,
          ),
        }
      : prompt;
  }

  private get isChoosingACard(): boolean {
    return this.context.state.view.step === "place" && !this.context.pick.chosen;
  }

  /** Said until the player first picks a card up. */
  private get warnsOfUntrainedBot(): boolean {
    const { turn, step } = this.session.state.value.view;
    const isUntouched = this.latest.value.version < 0;
    return this.session.setting.untrained && turn <= 2 && step === "place" && isUntouched;
  }

  get isPlacing(): boolean {
    return this.session.state.value.view.step === "place" && Boolean(this.selection.pick.chosen);
  }

  /** They are then laid out in the hand's place. */
  get choosesFromDiscards(): boolean {
    return Boolean(this.step.value) && this.session.state.value.guide.choice?.zone === "discards";
  }

  mark = (spot: Spot): Mark | undefined => this.step.value?.mark(spot);

  tap = (spot: Spot): void => {
    if (this.session.busy.value) return;
    this.session.noticed.value = spot;
    this.session.problem.value = "";
    if (!this.step.value?.tap(spot)) this.session.open({ kind: "card", spot });
  };

  readonly dragging: DragHandlers = {
    pickUp: (spot) => {
      const { step } = this.session.state.value.view;
      const zones: Zone[] =
        step === "activate" ? ["reserve", "field"] : step === "place" ? ["hand"] : [];
      if (!this.session.canMove || this.session.sheet.value) return false;
      if (!this.context.isMine(spot, ...zones)) return false;
      if (!this.isChosen(spot)) {
        this.putBack();
        this.tap(spot);
      }
      return this.isChosen(spot);
    },

    drop: (spot, target) => {
      if (!this.session.canMove || !this.isChosen(spot)) return;
      const { fresh_hand } = this.session.state.value.guide;
      if (!target) this.putBack();
      else if (target !== "table") this.tap(target);
      // Spending the whole hand has a warning to read, so it keeps its button.
      else if (fresh_hand.includes(`place ${spot.piece.card}`)) return;
      else if (this.confirm) this.confirm();
      else this.select({ isDropped: true });
    },
  };

  private isChosen({ piece }: CardSpot): boolean {
    return same(piece, this.selection.pick.chosen);
  }

  async askForHint(): Promise<void> {
    const { version } = this.selection;
    if (this.session.isPuzzleOver) this.hints.value = { version, found: [] };
    if (!this.session.canMove) return;
    this.hints.value = { version, found: null };
    const found = await this.session.hint();
    if (this.hints.value?.version === version) this.hints.value = found ? { version, found } : null;
  }

  takeHint = (hint: RatedMove): void => {
    const isCurrent = this.hints.value?.version === this.selection.version;
    this.hints.value = null;
    if (isCurrent) this.select({ pick: pickFor(hint.actions, this.context), hint });
  };

  private putBack(): void {
    this.select({ pick: {} });
  }

  private commit(actions: string[], tapped: Piece[]): void {
    this.session.act(
      actions,
      tapped.map(({ key }) => key),
    );
  }

  private question(actions: string[], tapped: Piece[]): Prompt {
    const { state } = this.session;
    const [action = ""] = actions;
    const [text = "", detail] = (state.value.guide.warnings[action] ?? []).map((waste) =>
      inLanguage(waste.words),
    );
    const label = { end: t("End anyway"), attack: t("Attack anyway") }[action.split(" ")[0] ?? ""];
    return {
      text,
      detail,
      warns: true,
      buttons: [
        { id: "cancel", label: t("Go back"), primary: true, press: () => this.putBack() },
        {
          id: "anyway",
          label: label ?? t("Reveal anyway"),
          press: () => this.commit(actions, tapped),
        },
      ],
    };
  }

  private get context(): Context {
    const { deck, setting } = this.session;
    const state = this.session.state.value;
    const { sides, viewer } = this.session.board.value;
    return {
      state,
      deck,
      goal: setting.rules.points_to_win,
      handLimit: setting.rules.hand_limit,
      mine: at(sides, viewer),
      theirs: at(sides, 1 - viewer),
      pick: this.selection.pick,
      isLegal: (action) => state.view.legal.includes(action),
      isMine: (spot, ...zones) =>
        spot.zone !== "shogun" && spot.seat === viewer && zones.includes(spot.zone),
      choose: (pick) => this.select({ pick }),
      play: (actions, ...tapped) => {
        const advised = this.session.lessonStep || this.selection.hint?.actions[0] === actions[0];
        if ((actions[0] ?? "") in state.guide.warnings && !advised)
          this.select({ unconfirmed: { actions, tapped } });
        else this.commit(actions, tapped);
      },
      explain: (note) => this.select({ note }),
      explainRefusal: (action) => {
        const reason = state.guide.refusals[action];
        this.select({ note: reason ? inLanguage(reason.words) : t("That can't be done now.") });
      },
    };
  }
}
