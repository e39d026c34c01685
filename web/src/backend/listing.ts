// Lists and results from summaries, where no database makes them.

import type { GameQuery } from "./backend";
import type { ResultCount, Summary } from "./types";

const latestFirst = (a: Summary, b: Summary) =>
  b.updated - a.updated || Number(b.id > a.id) - Number(b.id < a.id);

const matches = (game: Summary, { after, unfinished, opponent, puzzle }: GameQuery) =>
  (!after || latestFirst(after, game) < 0) &&
  !(unfinished && game.result) &&
  (!opponent || game.opponent === opponent) &&
  game.puzzle === (puzzle ?? null);

/** Of two summaries of one game, the later in the list counts. */
export function pageOf(all: readonly Summary[], query: GameQuery) {
  const distinct = [...new Map(all.map((game) => [game.id, game])).values()];
  const games = distinct.filter((game) => matches(game, query)).sort(latestFirst);
  return { games: games.slice(0, query.limit), hasMore: games.length > query.limit };
}

export const resultsOf = (all: readonly Summary[]): ResultCount[] =>
  all.flatMap(({ opponent, puzzle, result, helped }) =>
    result ? [{ opponent, puzzle, winner: result.winner, helped, count: 1 }] : [],
  );
