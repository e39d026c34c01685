import { createGame } from "../api/seats";
import type { NewGame, SetData } from "../api/types";
import { go } from "../route";
import { useAttempt } from "../ui/attempt";

/** Starts a game and goes to it, once however often it is tapped. */
export function useStarter(cards?: () => Promise<SetData | undefined>) {
  const { attempt, problem } = useAttempt();
  const start = (asked: NewGame) =>
    attempt(async () => {
      go("game", await createGame({ cards: await cards?.(), ...asked }));
      // The screen changes a moment later, and a tap until then would start another.
      await new Promise((changed) => addEventListener("hashchange", changed, { once: true }));
    });
  return { start, problem };
}
