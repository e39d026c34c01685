// The player's hands at the table: what they have picked up, and what the prompt says about it.

import { computed, signal } from "@preact/signals";
import { at, type Verdict } from "../api/types";
import { recall, remember } from "../remembered";
import { language } from "../settings";
import type { Piece } from "../table/board";
import type { Mark, Spot } from "../table/spot";
import { inLanguage, t, tn } from "../text/language";
import { warning, whyNot } from "../text/reasons";
import { pickFor } from "./advice";
import { guided } from "./lesson";
import type { Sitting } from "./sitting";
import { acting } from "./steps/acting";
import { aiming } from "./steps/aiming";
import { giving } from "./steps/giving";
import { placing } from "./steps/placing";
import type { Context, Pick, Prompt, Step } from "./steps/step";

const STEPS = { place: placing, pay: giving, activate: acting, target: aiming, discard: giving };

interface Held {
  version: number;
  pick: Pick;
  note?: string;
  hint?: Verdict;
  /** The language that the note was said in. */
  noteIn?: string;
  doubt?: { actions: string[]; tapped: Piece[] };
}

export class Hands {
  /** While the sheet of hints is open. */
  readonly hints = signal<{ version: number; found: Verdict[] | null } | null>(null);
  private readonly latest = signal<Held>({ version: -1, pick: {} });
  private readonly step = computed(() => this.currentStep());
  /** The prompt for a screen reader. It changes only when the words do. */
  readonly spoken = computed(() => {
    const { text = "", detail = "" } = (this.sitting.curtain.value === null && this.prompt) || {};
    return `${text} ${detail}`.trim();
  });

  constructor(private readonly sitting: Sitting) {}

  /** Cards that were marked when the page was left are marked again. */
  private draft(version: number): Pick {
    const [moment, ...actions] = recall<string[]>("draft") ?? [];
    const { camps, viewer } = this.sitting.board.value;
    return moment === `${this.sitting.id} ${version}`
      ? pickFor(actions, { mine: at(camps, viewer) })
      : {};
  }

  /** What was picked at an earlier version is dropped. */
  private get held(): Held {
    const { version } = this.sitting.state.value;
    return this.latest.value.version === version
      ? this.latest.value
      : { version, pick: this.draft(version) };
  }

  private hold(change: Partial<Held>): void {
    const { version, pick } = this.held;
    this.latest.value = { version, pick, noteIn: language.peek(), ...change };
    const { chosen, marked = [] } = change.pick ?? pick;
    const { step } = this.sitting.state.value.view;
    const actions = [
      ...(chosen && step === "place" ? [`place ${chosen.card}`] : []),
      ...marked.map(({ card }) => `${step === "discard" ? step : "pay"} ${card}`),
    ];
    remember("draft", [`${this.sitting.id} ${version}`, ...actions]);
  }

  private currentStep(): Step | undefined {
    const { state, busy, lessonStep } = this.sitting;
    const { step, legal } = state.value.view;
    if (step === "over" || busy.value === "showing" || !legal.length) return;
    const { context } = this;
    return lessonStep ? guided(STEPS[step](context), lessonStep, context) : STEPS[step](context);
  }

  get prompt(): Prompt | undefined {
    const { note, noteIn, hint, doubt } = this.held;
    const prompt = this.step.value?.prompt;
    if (!prompt) return undefined;
    if (doubt) return this.question(doubt.actions, doubt.tapped);
    const problem = noteIn === language.value && note;
    const detail = this.sitting.lessonStep ? prompt.detail : prompt.text;
    if (problem) return { ...prompt, text: problem, detail, warns: true };
    if (this.isUntrainedNews)
      return { ...prompt, detail: t("Your opponent is untrained for this game, so it is weaker.") };
    if (hint) {
      const text = t("Hint: {move}.", { move: inLanguage(hint.words) });
      // An attack still needs its target tapped, which the usual prompt explains.
      const why = !hint.actions[0]?.startsWith("attack") && hint.reason;
      return { ...prompt, text, detail: why ? inLanguage(why) : prompt.text };
    }
    const needed = this.context.goal - this.context.mine.points;
    return this.sitting.setting.puzzle && !prompt.detail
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

  /** Said until the player first picks a card up. */
  private get isUntrainedNews(): boolean {
    const { turn, step } = this.sitting.state.value.view;
    const isUntouched = this.latest.value.version < 0;
    return this.sitting.setting.untrained && turn <= 2 && step === "place" && isUntouched;
  }

  mark = (spot: Spot): Mark | undefined => this.step.value?.mark(spot);

  tap = (spot: Spot): void => {
    if (this.sitting.busy.value) return;
    this.sitting.noticed.value = spot;
    this.sitting.problem.value = "";
    if (!this.step.value?.tap(spot)) this.sitting.open({ kind: "card", spot });
  };

  async askForHint(): Promise<void> {
    const { version } = this.held;
    if (this.sitting.isPuzzleOver) this.hints.value = { version, found: [] };
    if (!this.sitting.canMove) return;
    this.hints.value = { version, found: null };
    const found = await this.sitting.hint();
    if (this.hints.value?.version === version) this.hints.value = found ? { version, found } : null;
  }

  takeHint = (hint: Verdict): void => {
    const isCurrent = this.hints.value?.version === this.held.version;
    this.hints.value = null;
    if (isCurrent) this.hold({ pick: pickFor(hint.actions, this.context), hint });
  };

  private putBack(): void {
    this.hold({ pick: {} });
  }

  private commit(actions: string[], tapped: Piece[]): void {
    this.sitting.act(
      actions,
      tapped.map(({ key }) => key),
    );
  }

  private question(actions: string[], tapped: Piece[]): Prompt {
    const { deck, state } = this.sitting;
    const [action = ""] = actions;
    const [text = "", detail] = (state.value.guide.warnings[action] ?? []).map((waste) =>
      warning(waste, deck),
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
    const { deck, setting } = this.sitting;
    const state = this.sitting.state.value;
    const { camps, viewer } = this.sitting.board.value;
    return {
      state,
      deck,
      goal: setting.rules.points_to_win,
      handLimit: setting.rules.hand_limit,
      mine: at(camps, viewer),
      theirs: at(camps, 1 - viewer),
      pick: this.held.pick,
      isLegal: (action) => state.view.legal.includes(action),
      isMine: (spot, ...zones) =>
        spot.zone !== "shogun" && spot.seat === viewer && zones.includes(spot.zone),
      choose: (pick) => this.hold({ pick }),
      play: (actions, ...tapped) => {
        const advised = this.sitting.lessonStep || this.held.hint?.actions[0] === actions[0];
        if ((actions[0] ?? "") in state.guide.warnings && !advised)
          this.hold({ doubt: { actions, tapped } });
        else this.commit(actions, tapped);
      },
      explain: (note) => this.hold({ note }),
      explainRefusal: (action) => this.hold({ note: whyNot(state.guide.refusals[action], deck) }),
    };
  }
}
