/** Keeps the first answer. A failure isn't kept, so the next call asks again. */
export function once<Answer>(ask: () => Promise<Answer>): () => Promise<Answer> {
  let asking: Promise<Answer> | undefined;
  return () => {
    asking ??= ask().catch((error) => {
      asking = undefined;
      throw error;
    });
    return asking;
  };
}
