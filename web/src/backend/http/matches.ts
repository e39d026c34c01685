import type { Matches } from "../backend";
import type { BackendError } from "../errors";
import type { Invitation, Seating, Standing } from "../types";
import { bodyOf, call, request } from "./client";
import { asProfile, fromProfile } from "./identity";
import { callGame, keep } from "./tokens";

const MARGIN = 10; // seconds, beyond the server's own wait

export const matches: Matches = {
  queue: () => call("pairings"),

  ask: (terms, seconds, signal) =>
    asProfile(async () => {
      const stopping = new AbortController();
      const stop = () => stopping.abort();
      const timer = setTimeout(stop, 1000 * (seconds + MARGIN));
      signal?.throwIfAborted();
      signal?.addEventListener("abort", stop);
      try {
        const path = `pairings?wait=${seconds}`;
        const response = await request(path, terms, undefined, "POST", stopping.signal);
        const seating = await bodyOf<Seating | undefined>(response);
        return seating ? keep(seating) : null;
      } finally {
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
      }
    }),

  leave: (pace) => asProfile(() => call(`pairings?pace=${pace}`, undefined, undefined, "DELETE")),
  leaderboard: () => call("leaderboard"),

  standing: (id) =>
    fromProfile<Standing>(`games/${id}`).then(
      (found) => found ?? null,
      (error: BackendError) => (error.isTemporary ? Promise.reject(error) : null),
    ),

  offerRematch: (id, wanted) => callGame(id, "/rematch", undefined, wanted ? "POST" : "DELETE"),
  openChallenge: async (id) =>
    (await call<Invitation>(`profile/games/${id}/invitation`, {})).invite,
  declineChallenge: (id) => call(`profile/games/${id}`, undefined, undefined, "DELETE"),
  block: (id) => call(`profile/games/${id}/block`, {}),
};
