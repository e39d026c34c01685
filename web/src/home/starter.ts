import { useSignal } from "@preact/signals";
import type { Refusal } from "../api/client";
import { createGame } from "../api/seats";
import type { NewGame, SetData } from "../api/types";
import { go } from "../route";

/** Starts a game and goes to it, once however often it is tapped. */
export function useStarter(cards?: () => Promise<SetData | undefined>) {
  const starting = useSignal(false);
  const problem = useSignal("");
  async function start(asked: NewGame): Promise<void> {
    if (starting.value) return;
    starting.value = true;
    try {
      go("game", await createGame({ cards: await cards?.(), ...asked }));
    } catch (error) {
      problem.value = (error as Refusal).message;
      starting.value = false;
    }
  }
  return { start, problem };
}
