import { useSignal } from "@preact/signals";

/** Runs one piece of work at a time, and keeps what came of it. */
export function useAttempt() {
  const busy = useSignal(false);
  const problem = useSignal("");
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    problem.value = "";
    try {
      await work();
    } catch (error) {
      problem.value = (error as Error).message;
    }
    busy.value = false;
  }
  return { attempt, busy, problem };
}
