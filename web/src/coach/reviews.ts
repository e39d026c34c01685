import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { backend } from "../backend";
import type { BackendError } from "../backend/errors";
import type { Review, ReviewUpdate } from "../backend/types";

// Kept while the page lasts, so that coming back from a replay costs nothing.
const finished = new Map<string, Review>();

/** One seat's review. Leaving the screen stops the work. */
export function useReview(id: string, seat: number) {
  const key = `${id} ${seat}`;
  const review = useSignal(finished.get(key));
  const soFar = useSignal<Review | undefined>(undefined);
  const progress = useSignal(0);
  const problem = useSignal("");
  const tries = useSignal(0);
  useEffect(() => {
    const abort = new AbortController();
    const work = async () => {
      const onProgress = (update: ReviewUpdate) => {
        progress.value = update.progress ?? 0;
        soFar.value = update.so_far ?? soFar.value;
      };
      const done = await backend.games.review(id, seat, { signal: abort.signal, onProgress });
      finished.set(key, done);
      review.value = done;
    };
    problem.value = "";
    if (!review.value) work().catch((refusal: BackendError) => (problem.value = refusal.message));
    return () => abort.abort();
  }, [tries.value]);
  return { review, soFar, progress, problem, tryAgain: () => tries.value++ };
}
