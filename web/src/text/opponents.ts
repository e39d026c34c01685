import type { Opponent } from "../api/types";
import { t } from "./language";

export const LEVELS = ["novice", "greedy", "search", "expert"] as const satisfies Opponent[];

export function describe(opponent: Opponent): { name: string; about: string; emblem: string } {
  return {
    novice: { name: t("Farmer"), about: t("For your first games"), emblem: "farmer" },
    greedy: { name: t("Warrior"), about: t("Always charges in"), emblem: "pikeman" },
    search: { name: t("Ronin"), about: t("Thinks ahead"), emblem: "katana" },
    expert: { name: t("Demon"), about: t("Shows no mercy"), emblem: "oni" },
    teacher: {
      name: t("Teacher"),
      about: t("A guided game, about five minutes"),
      emblem: "scroll-unfurled",
    },
    local: { name: t("Two players"), about: t("On this device"), emblem: "crossed-swords" },
  }[opponent];
}
