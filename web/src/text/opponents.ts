import { at, type Opponent, type Summary } from "../backend/types";
import { t } from "./language";

export const LEVELS = [
  "novice",
  "greedy",
  "scout",
  "search",
  "expert",
  "master",
] as const satisfies Opponent[];

export function describe(opponent: Opponent): { name: string; about: string; emblem: string } {
  return {
    novice: { name: t("Farmer"), about: t("For your first games"), emblem: "farmer" },
    greedy: { name: t("Warrior"), about: t("Always charges in"), emblem: "pikeman" },
    scout: { name: t("Scout"), about: t("Thinks now and then"), emblem: "watchtower" },
    search: { name: t("Ronin"), about: t("Thinks ahead"), emblem: "katana" },
    expert: { name: t("Demon"), about: t("Shows no mercy"), emblem: "oni" },
    master: { name: t("Grandmaster"), about: t("Taught itself"), emblem: "dragon-head" },
    teacher: {
      name: t("Teacher"),
      about: t("A guided game, about five minutes"),
      emblem: "scroll-unfurled",
    },
    puzzle: { name: t("Opponent"), about: "", emblem: "duality-mask" },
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
