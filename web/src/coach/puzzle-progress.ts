// Each try at a puzzle is a game, so the games that were won are the progress.

import { backend } from "../backend";
import { goInstead } from "../route";

const MOST_TRIES = 50;

export async function puzzlesWithProgress() {
  const [puzzles, results] = await Promise.all([
    backend.catalogue.puzzles(),
    backend.library.results(),
  ]);
  return puzzles.map((puzzle) => {
    const wins = results.filter((result) => result.puzzle === puzzle.id && result.winner === 0);
    return { ...puzzle, solved: wins.length > 0, helped: wins.every((win) => win.helped) };
  });
}

/** Earlier tries that came to nothing are cleared away, but help that was taken in them counts. */
export async function openPuzzle(puzzle: string, goTo = goInstead): Promise<void> {
  const { games } = await backend.library.list({ puzzle, limit: MOST_TRIES });
  const failed = games.filter((game) => game.result?.winner !== 0 && !game.scenario);
  const helped = failed.some((game) => game.helped);
  goTo("game", await backend.games.create({ opponent: "puzzle", puzzle, helped }));
  for (const game of failed) backend.library.delete(game).catch(() => {}); // the next try clears it
}
