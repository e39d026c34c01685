// The named sets of house rules. The server says what each one changes.

import { call } from "../api/client";
import type { Rules } from "../api/types";
import { t } from "../text/language";

type Presets = Record<string, Partial<Rules>>;

let loaded: Presets | undefined;

export async function loadPresets(): Promise<Presets> {
  loaded ??= await call<Presets>("presets");
  return loaded;
}

export const presetWords = () => [
  {
    preset: "standard",
    name: t("Standard rules"),
    about: t("The rulebook's game, as we read it."),
  },
  {
    preset: "even",
    name: t("Even start"),
    about: t("Beginning is an advantage, so whoever moves second starts with 2 points."),
  },
  {
    preset: "as-written",
    name: t("As written"),
    about: t(
      "The rulebook to the letter: you must place a card, abilities come first, and an Assassination scores for the opponent.",
    ),
  },
];
