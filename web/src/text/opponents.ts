import { at, type Opponent, type Pace, type Scenario, type Summary } from "../backend/types";
import { inLanguage, t } from "./language";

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
    journey: { name: t("Journey"), about: t("Eight duels") },
    daily: { name: t("Daily"), about: t("A duel and a puzzle") },
    local: { name: t("Two players"), about: t("On this device") },
  }[opponent];
}

interface Faced {
  opponent: Opponent;
  scenario?: Scenario | null;
  pace?: Pace | null;
}

export function opponentName({ opponent, scenario, pace }: Faced): string {
  if (scenario?.rival) return inLanguage(scenario.rival.name);
  return pace ? t("Opponent") : describe(opponent).name;
}

export const opponentPortrait = ({ opponent, scenario }: Faced) =>
  scenario?.rival ? `rival-${scenario.rival.id}` : opponent;

export function fromMySide(game: Summary) {
  const { names, seat, points } = game;
  const name = opponentName(game);
  return {
    name: (names && at(names, 1 - seat)) ?? name,
    mine: at(points, seat),
    theirs: at(points, 1 - seat),
  };
}
