import { at, type Opponent, type Summary } from "../api/types";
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
    friend: { name: t("Friend"), about: t("Send a link"), emblem: "shinto-shrine" },
    local: { name: t("Two players"), about: t("On this device"), emblem: "crossed-swords" },
  }[opponent];
}

export function fromMySide({ opponent, names, seat, points }: Summary) {
  const { name, emblem } = describe(opponent);
  return {
    name: (names && at(names, 1 - seat)) ?? name,
    emblem,
    mine: at(points, seat),
    theirs: at(points, 1 - seat),
  };
}
