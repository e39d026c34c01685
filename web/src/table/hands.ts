// The player's hands at the table: what they have picked up, and what the prompt says about it.

import { signal } from "@preact/signals";
import { at } from "../api/types";
import { t } from "../text/language";
import { warning, whyNot } from "../text/reasons";
import type { Piece } from "./board";
import type { Sitting } from "./sitting";
import { acting } from "./steps/acting";
import { aiming } from "./steps/aiming";
import { giving } from "./steps/giving";
import { placing } from "./steps/placing";
import type { Context, Pick, Prompt, Spot, Step } from "./steps/step";

const STEPS = { place: placing, pay: giving, activate: acting, target: aiming, discard: giving };

interface Held {
  version: number;
  pick: Pick;
  note?: string;
  doubt?: { actions: string[]; tapped: Piece[] };
}

export class Hands {
  private readonly latest = signal<Held>({ version: -1, pick: {} });
  /** The card that was last touched or pointed at. */
  readonly noticed = signal<Spot | null>(null);
  readonly enlarged = signal<Spot | null>(null);

  constructor(private readonly sitting: Sitting) {}

  /** What was picked at an earlier version is dropped. */
  private get held(): Held {
    const { version } = this.sitting.state.value;
    return this.latest.value.version === version ? this.latest.value : { version, pick: {} };
  }

  private hold(change: Partial<Held>): void {
    const { version, pick } = this.held;
    this.latest.value = { version, pick, ...change };
  }

  get step(): Step | undefined {
    const { step, legal } = this.sitting.state.value.view;
    const showing = this.sitting.busy.value === "showing";
    return step === "over" || showing || !legal.length ? undefined : STEPS[step](this.context);
  }

  get prompt(): Prompt | undefined {
    const { note, doubt } = this.held;
    const prompt = this.step?.prompt;
    if (prompt && doubt) return this.question(doubt.actions, doubt.tapped);
    const problem = note ?? this.sitting.refusal.value?.message;
    return prompt && problem
      ? { ...prompt, text: problem, detail: prompt.text, warns: true }
      : prompt;
  }

  tap(spot: Spot): void {
    if (this.sitting.busy.value) return;
    this.noticed.value = spot;
    if (!this.step?.tap(spot)) this.enlarged.value = spot;
  }

  putBack(): void {
    this.hold({ pick: {} });
  }

  private send(actions: string[], tapped: Piece[]): void {
    this.noticed.value = null;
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
          press: () => this.send(actions, tapped),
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
        if ((actions[0] ?? "") in state.guide.warnings) this.hold({ doubt: { actions, tapped } });
        else this.send(actions, tapped);
      },
      explain: (note) => this.hold({ note }),
      explainRefusal: (action) => this.hold({ note: whyNot(state.guide.refusals[action], deck) }),
    };
  }
}
