import { backend } from "../backend";
import type { NewGame, SetData } from "../backend/types";
import { go } from "../route";
import { useAttempt } from "../ui/attempt";

/** Gets a game's id and goes to it, once however often it is tapped. */
export function useOpening() {
  const { attempt, problem } = useAttempt();
  const open = (find: () => Promise<string>) =>
    attempt(async () => {
      go("game", await find());
      // The screen changes a moment later, and a tap until then would start another.
      await new Promise((changed) => addEventListener("hashchange", changed, { once: true }));
    });
  return { open, problem };
}

export function useNewGame(cards?: () => Promise<SetData | undefined>) {
  const { open, problem } = useOpening();
  const start = (asked: NewGame) =>
    open(async () => backend.games.create({ cards: await cards?.(), ...asked }));
  return { start, problem };
}
