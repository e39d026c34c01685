// The app has no server, and offers none of this. A link from elsewhere may still lead here.

import { t } from "../../text/language";
import type { Friends, Matches, Profile } from "../backend";
import { BackendError } from "../errors";

export function needsServer(): Promise<never> {
  return Promise.reject(new BackendError(409, t("Playing a friend needs a server.")));
}

export const friends: Friends = {
  site: async () => ({ personal: false, addresses: [], hosted: false, push_key: null }),
  secrets: () => ({}),
  setWifi: needsServer,
  shortCode: needsServer,
  findCode: needsServer,
  viewInvitation: needsServer,
  join: needsServer,
  openLink: needsServer,
  changeSeat: needsServer,
  followRematch: needsServer,
};

export const profile: Profile = {
  inbox: async () => ({ turns: [], challenges: [], rematches: [], short_clocks: [] }),
  load: needsServer,
  edit: needsServer,
  newLink: needsServer,
  newRecoveryCode: needsServer,
  signIn: needsServer,
  signOut: needsServer,
  setPush: needsServer,
  unblock: needsServer,
  export: needsServer,
  delete: needsServer,
};

export const matches: Matches = {
  standing: async () => null,
  queue: needsServer,
  ask: needsServer,
  leave: needsServer,
  leaderboard: needsServer,
  offerRematch: needsServer,
  openChallenge: needsServer,
  declineChallenge: needsServer,
  block: needsServer,
};
