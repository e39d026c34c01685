import { backend } from "../backend";
import type { NewGame, SetData } from "../backend/types";
import { go } from "../route";
import { useAttempt } from "../ui/attempt";

/** Starts a game and goes to it, once however often it is tapped. */
export function useNewGame(cards?: () => Promise<SetData | undefined>) {
  const { attempt, problem } = useAttempt();
  const start = (asked: NewGame) =>
    attempt(async () => {
      go("game", await backend.games.create({ cards: await cards?.(), ...asked }));
      // The screen changes a moment later, and a tap until then would start another.
      await new Promise((changed) => addEventListener("hashchange", changed, { once: true }));
    });
  return { start, problem };
}
