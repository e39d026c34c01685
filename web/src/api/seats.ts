// The tokens that this browser holds, and the games that they open.

import { forget, keysUnder, recall, remember } from "../remembered";
import { t } from "../text/language";
import { call, Refusal } from "./client";
import type { NewGame, Seating, Site, Summary } from "./types";

const AT_A_TIME = 50;

export const site = () => call<Site>("site");
export const heldToken = (id: string) => recall<string>(`seat:${id}`);
export const heldInvite = (id: string) => recall<string>(`invite:${id}`);
export const keepWatching = (id: string, token: string) => remember(`watch:${id}`, token);

export function keep({ id, token, invite }: Omit<Seating, "seat">): void {
  remember(`seat:${id}`, token);
  if (invite) remember(`invite:${id}`, invite);
}

export async function createGame(asked: NewGame): Promise<string> {
  const seating = await call<Seating>("games", asked);
  keep(seating);
  return seating.id;
}

/** A personal server gives its owner a seat again, whatever this browser has forgotten. */
export async function tokenFor(id: string): Promise<string> {
  const known = heldToken(id) ?? recall<string>(`watch:${id}`);
  if (known) return known;
  if (!(await site()).personal) throw new Refusal(403, t("You have no seat at this game."));
  const seating = await call<Seating>(`mine/${id}/seat`, {});
  keep(seating);
  return seating.token;
}

export const myGames = async () => (await myTables()).filter((game) => !game.puzzle);

/** Games, and tries at puzzles. */
export async function myTables(): Promise<Summary[]> {
  const seats = keysUnder("seat:").map((id) => ({ id, token: heldToken(id) }));
  const asking = [site().then(({ personal }) => (personal ? call<Summary[]>("mine") : []))];
  while (seats.length) asking.push(call("summaries", { seats: seats.splice(0, AT_A_TIME) }));
  const games = new Map((await Promise.all(asking)).flat().map((game) => [game.id, game]));
  return [...games.values()].sort((a, b) => b.updated - a.updated);
}

/** A game that a friend has joined is theirs too, so a hosted server keeps it. */
export async function deleteGame(id: string): Promise<void> {
  const path = (await site()).personal ? `mine/${id}` : `games/${id}`;
  await call(path, undefined, heldToken(id), "DELETE").catch((refusal: Refusal) => {
    if (refusal.mayPass) throw refusal;
  });
  for (const kind of ["seat", "invite", "join-key"]) forget(`${kind}:${id}`);
}
