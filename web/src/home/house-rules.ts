// Each house rule in a line. The first reading is the usual one.

import type { Rules } from "../api/types";
import { remembered } from "../remembered";
import { t } from "../text/language";

export const chosenFirst = remembered<number | "random">("first", "random");
export const chosenCounter = remembered("counter", false);
export const chosenRules = remembered<Partial<Rules>>("rules", {});

export const chosenOptions = () => ({
  first: chosenFirst.value === "random" ? null : chosenFirst.value,
  rules: chosenRules.value,
  counter: chosenCounter.value,
});

export interface Reading {
  rule: keyof Rules;
  title: string;
  options: { value: string; label: string; about: string }[];
}

export interface Amount {
  rule: "head_start" | "points_to_win" | "opening_hand" | "hand_limit" | "turn_limit";
  title: string;
  about: string;
  usual: number;
  range: [number, number];
}

const option = (value: string, label: string, about: string) => ({ value, label, about });

export const readings = (): Reading[] => [
  {
    rule: "ties",
    title: t("Ties"),
    options: [
      option("attacker", t("Attacker"), t("An attack equal to the defence wins.")),
      option("defender", t("Defender"), t("An attack must be greater than the defence.")),
    ],
  },
  {
    rule: "placing",
    title: t("Placing a card"),
    options: [
      option("optional", t("Optional"), t("You may place no card in a turn.")),
      option(
        "compulsory",
        t("Compulsory"),
        t("You must place a card whenever you can pay for one."),
      ),
    ],
  },
  {
    rule: "empty_hand",
    title: t("After a fresh hand"),
    options: [
      option("refill-and-draw", t("Draw too"), t("You also draw that turn's card.")),
      option("refill", t("No draw"), t("The fresh hand replaces that turn's draw.")),
    ],
  },
  {
    rule: "abilities",
    title: t("Abilities"),
    options: [
      option(
        "on-reveal",
        t("On reveal"),
        t("An ability happens once, as its samurai is revealed."),
      ),
      option("one-a-turn", t("One a turn"), t("Only one ability can happen in a turn.")),
      option(
        "every-turn",
        t("Every turn"),
        t("A samurai can use its ability again in each later turn."),
      ),
      option(
        "declared",
        t("Declared first"),
        t("Abilities come first: revealing any other card ends them for the turn."),
      ),
    ],
  },
  {
    rule: "after_kill",
    title: t("After the last defender"),
    options: [
      option("spent", t("Rest"), t("Each samurai attacks once a turn.")),
      option(
        "carry-on",
        t("Charge on"),
        t("A samurai that defeats the last enemy may attack again."),
      ),
    ],
  },
  {
    rule: "assassination",
    title: t("Who scores an Assassination"),
    options: [
      option("player", t("Its player"), t("Whoever reveals an Assassination scores 2.")),
      option("opponent", t("The opponent"), t("An Assassination gives the other player 2.")),
    ],
  },
];

export const amounts = (): Amount[] => [
  {
    rule: "points_to_win",
    title: t("Points to win"),
    about: t("The length of the race."),
    usual: 12,
    range: [1, 99],
  },
  {
    rule: "head_start",
    title: t("Head start"),
    about: t("The starting points of whoever moves second."),
    usual: 0,
    range: [0, 98],
  },
  {
    rule: "opening_hand",
    title: t("Opening hand"),
    about: t("Also the size of a fresh hand."),
    usual: 5,
    range: [1, 10],
  },
  {
    rule: "hand_limit",
    title: t("Hand limit"),
    about: t("The cards you may keep at the end of a turn."),
    usual: 7,
    range: [1, 20],
  },
  {
    rule: "turn_limit",
    title: t("Turn limit"),
    about: t("After this turn, the game is drawn."),
    usual: 200,
    range: [2, 1000],
  },
];

export function changedRules(rules: Partial<Rules>): string[] {
  const read = readings().flatMap(({ rule, options }) =>
    options
      .slice(1)
      .filter(({ value }) => value === rules[rule])
      .map(({ about }) => about),
  );
  const counted = amounts()
    .filter(({ rule, usual }) => (rules[rule] ?? usual) !== usual)
    .map(({ rule, title }) => t("{rule}: {number}.", { rule: title, number: rules[rule] ?? 0 }));
  return [...read, ...counted];
}
