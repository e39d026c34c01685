// How a finished game went, from the events that both players saw.

import { at, type GameEvent, type Pair } from "../backend/types";

const MOST_CARDS = 3;
const SCORERS = ["struck", "toppled", "revealed", "used", "triggered", "ambushed"];

export interface Story {
  /** At the start, and after each turn. */
  points: Pair<number>[];
  /** The cards that scored most, best first. */
  best: { seat: number; card: string; points: number }[];
}

export function storyOf(events: readonly GameEvent[], final: Pair<number>): Story {
  const gains: Pair<number>[] = [
    [0, 0],
    [0, 0],
  ];
  const scored = new Map<string, Story["best"][0]>();
  let source: { seat: number; card: string } | undefined;
  for (const event of events) {
    if (event.type === "turn-began" && event.turn > 1) gains.push([...(gains.at(-1) ?? [0, 0])]);
    if (SCORERS.includes(event.type) && "card" in event && event.card)
      source = { seat: event.seat, card: event.card };
    if (event.type !== "scored" && event.type !== "shamed") continue;
    const now = gains.at(-1) ?? [0, 0];
    now[event.seat ? 1 : 0] += event.type === "scored" ? event.points : -event.points;
    if (event.type === "scored" && source?.seat === event.seat) {
      const key = JSON.stringify(source);
      scored.set(key, { ...source, points: (scored.get(key)?.points ?? 0) + event.points });
    }
  }
  // A head start, or a game taken up in the middle, begins above 0.
  const start = (seat: number) => at(final, seat) - at(gains.at(-1) ?? [0, 0], seat);
  return {
    points: gains.map(([first, second]) => [first + start(0), second + start(1)]),
    best: [...scored.values()].sort((a, b) => b.points - a.points).slice(0, MOST_CARDS),
  };
}
