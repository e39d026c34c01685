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

export function describe(opponent: Opponent): { name: string; about: string } {
  return {
    novice: { name: t("Farmer"), about: t("For your first games") },
    greedy: { name: t("Warrior"), about: t("Always charges in") },
    scout: { name: t("Scout"), about: t("Thinks now and then") },
    search: { name: t("Ronin"), about: t("Thinks ahead") },
    expert: { name: t("Demon"), about: t("Shows no mercy") },
    master: { name: t("Grandmaster"), about: t("Taught itself") },
    teacher: {
      name: t("Teacher"),
      about: t("A guided game, about five minutes"),
    },
    puzzle: { name: t("Opponent"), about: "" },
    friend: { name: t("Friend"), about: t("Send a link") },
    local: { name: t("Two players"), about: t("On this device") },
  }[opponent];
}

export function fromMySide({ opponent, names, seat, points }: Summary) {
  const { name } = describe(opponent);
  return {
    name: (names && at(names, 1 - seat)) ?? name,
    mine: at(points, seat),
    theirs: at(points, 1 - seat),
  };
}
