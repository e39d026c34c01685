// Each try at a puzzle is a game, so the games that were won are the progress.

import { call } from "../api/client";
import { createGame, deleteGame, myTables } from "../api/seats";
import type { Puzzle, Summary } from "../api/types";
import { goInstead } from "../route";

let listed: Puzzle[] | undefined;

export async function puzzleList(): Promise<Puzzle[]> {
  listed ??= await call<Puzzle[]>("puzzles");
  return listed;
}

const isSolved = (game: Summary) => game.result?.winner === 0;

export async function puzzlesWithProgress() {
  const [puzzles, tries] = await Promise.all([puzzleList(), myTables()]);
  return puzzles.map((puzzle) => {
    const wins = tries.filter((game) => game.puzzle === puzzle.id && isSolved(game));
    return { ...puzzle, solved: wins.length > 0, helped: wins.every((game) => game.helped) };
  });
}

/** Earlier tries that came to nothing are cleared away, but help that was taken in them counts. */
export async function openPuzzle(puzzle: string, goTo = goInstead): Promise<void> {
  const failed = (await myTables()).filter((game) => game.puzzle === puzzle && !isSolved(game));
  const helped = failed.some((game) => game.helped);
  goTo("game", await createGame({ opponent: "puzzle", puzzle, helped }));
  for (const game of failed) deleteGame(game).catch(() => {}); // the next try clears what is left
}
