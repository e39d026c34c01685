// The tokens that this browser holds, and the games that they open.

import { keysUnder, readStored, removeStored, writeStored } from "../../storage";
import { t } from "../../text/language";
import { BackendError } from "../errors";
import type { Seating } from "../types";
import { call } from "./client";
import { isPersonal, knownProfile } from "./identity";

export const heldToken = (id: string) => readStored<string>(`seat:${id}`);
export const heldInvite = (id: string) => readStored<string>(`invite:${id}`);
export const keepWatching = (id: string, token: string) => writeStored(`watch:${id}`, token);

export const seatedGames = () => keysUnder("seat:");
/** Those that this browser came to by a link, which a personal server may not list. */
export const joinedGames = () =>
  [...new Set([...keysUnder("join-key:"), ...keysUnder("guest:")])].filter(heldToken);

/** The profile that is known to have this browser's seat. */
export const linkedProfile = (id: string) => readStored<string>(`linked:${id}`);
export const noteLinked = (id: string, profile: string) => writeStored(`linked:${id}`, profile);

export function keep({ id, token, invite }: Omit<Seating, "seat">): string {
  writeStored(`seat:${id}`, token);
  if (invite) writeStored(`invite:${id}`, invite);
  return id;
}

export function keepAsGuest(id: string, token: string): void {
  writeStored(`guest:${keep({ id, token })}`, true);
}

export function forgetGame(id: string): void {
  for (const kind of ["seat", "invite", "join-key", "guest", "followed", "code", "linked"])
    removeStored(`${kind}:${id}`);
}

/** The tokens of a game open its rematch too. */
export function followRematch(id: string, rematch: string): void {
  for (const kind of ["seat", "watch"]) {
    const token = readStored(`${kind}:${id}`);
    if (token) writeStored(`${kind}:${rematch}`, token);
  }
  if (joinedGames().includes(id)) writeStored(`guest:${rematch}`, true);
  writeStored(`followed:${id}`, true);
}

export const hasFollowed = (id: string) => Boolean(readStored(`followed:${id}`));

/** A personal server's owner, or a profile, gets a seat again, whatever this browser has lost. */
async function ownersSeat(id: string): Promise<string> {
  const noSeat = new BackendError(403, t("You have no seat at this game."));
  const games = (await isPersonal()) ? "mine" : (await knownProfile()) && "profile/games";
  if (!games) throw noSeat;
  const seating = await call<Seating>(`${games}/${id}/seat`, {}).catch((error: BackendError) => {
    throw error.code === "no-profile" ? noSeat : error;
  });
  keep(seating);
  return seating.token;
}

export const seatToken = async (id: string) => heldToken(id) ?? ownersSeat(id);
export const anyHeldToken = (id: string) => heldToken(id) ?? readStored<string>(`watch:${id}`);

export const invitationIsGone = () =>
  new BackendError(404, t("This invitation has expired, or was withdrawn or declined."));

export async function withToken<Done>(id: string, use: (token: string) => Promise<Done>) {
  return use(anyHeldToken(id) ?? (await ownersSeat(id))).catch(async (error: BackendError) => {
    // A restored database lacks the tokens that were given out since its backup.
    if (error.code === "wrong-token") return use(await ownersSeat(id));
    throw error.code === "no-such-game" && heldInvite(id) ? invitationIsGone() : error;
  });
}

/** A call about a game, as whoever this browser is at it. */
export const callGame = <Answer>(id: string, path: string, body?: object, method?: string) =>
  withToken(id, (token) => call<Answer>(`games/${id}${path}`, body, token, method));
