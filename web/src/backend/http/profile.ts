import type { Profile } from "../backend";
import type { Inbox, Profile as ProfileData } from "../types";
import { call, failToReach, request, SLOW } from "./client";
import { asProfile, becomeDevice, fromProfile, loadProfile } from "./identity";
import { library } from "./library";
import { forgetGame, linkedProfile, seatedGames } from "./tokens";

const change = <Answer>(path: string, method: string, body?: object) =>
  asProfile(() => call<Answer>(`profile${path}`, body, undefined, method));

/** The seats of a profile that this browser has left no longer open anything. */
async function leave(path: string): Promise<void> {
  const own = await loadProfile();
  if (own) await call(path, undefined, undefined, "DELETE", SLOW);
  for (const id of seatedGames()) if (own && linkedProfile(id) === own.id) forgetGame(id);
  await loadProfile();
}

export const profile: Profile = {
  load: loadProfile,

  async edit(changes) {
    const edited = await change<ProfileData>("", "PATCH", changes);
    await loadProfile();
    return edited;
  },

  async inbox() {
    const found = await fromProfile<Inbox>("inbox");
    if (found) return found;
    const { games } = await library.list({ limit: 50, unfinished: true, opponent: "friend" });
    const turns = games.filter(({ joined, player, seat }) => joined && player === seat);
    return { turns, challenges: [], rematches: [], short_clocks: [] };
  },

  newLink: () => change("/link", "POST"),
  newRecoveryCode: async () => (await change<{ code: string }>("/recovery-code", "POST")).code,
  signIn: async (secret) => void (await becomeDevice("devices", secret)),
  signOut: ({ id, is_this }) =>
    is_this ? leave(`profile/devices/${id}`) : change(`/devices/${id}`, "DELETE"),
  setPush: (subscription) =>
    subscription ? change("/push", "PUT", subscription) : change("/push", "DELETE"),
  unblock: (player) => change(`/blocks/${player}`, "DELETE"),

  async export() {
    const response = await request(
      "profile/export",
      undefined,
      undefined,
      "GET",
      AbortSignal.timeout(SLOW),
    );
    return response.blob().catch(failToReach);
  },

  delete: () => leave("profile"),
};
