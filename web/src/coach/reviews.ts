import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Refusal } from "../api/client";
import { tokenFor } from "../api/seats";
import { follow } from "../api/stream";
import type { Review } from "../api/types";

// Kept while the page lasts, so that coming back from a replay costs nothing.
const finished = new Map<string, Review>();

/** One seat's review. Leaving the screen stops the work. */
export function useReview(id: string, seat: number) {
  const path = `games/${id}/review?seat=${seat}`;
  const review = useSignal(finished.get(path));
  const progress = useSignal(0);
  const problem = useSignal("");
  const tries = useSignal(0);
  useEffect(() => {
    const abort = new AbortController();
    const work = async () => {
      const token = await tokenFor(id);
      const onProgress = (share: number) => (progress.value = share);
      const done = await follow<number, Review>(path, { token, signal: abort.signal, onProgress });
      finished.set(path, done);
      review.value = done;
    };
    problem.value = "";
    if (!review.value) work().catch((refusal: Refusal) => (problem.value = refusal.message));
    return () => abort.abort();
  }, [tries.value]);
  return { review, progress, problem, tryAgain: () => tries.value++ };
}
