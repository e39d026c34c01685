// The tokens that this browser holds, and the games that they open.

import { forget, keysUnder, recall, remember } from "../remembered";
import { t } from "../text/language";
import { call, Refusal } from "./client";
import type { NewGame, Seating, Setting, Site, Summary } from "./types";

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
async function ownersSeat(id: string): Promise<string> {
  if (!(await site()).personal) throw new Refusal(403, t("You have no seat at this game."));
  const seating = await call<Seating>(`mine/${id}/seat`, {});
  keep(seating);
  return seating.token;
}

export const seatToken = async (id: string) => heldToken(id) ?? ownersSeat(id);

export const tokenFor = async (id: string) =>
  heldToken(id) ?? recall<string>(`watch:${id}`) ?? ownersSeat(id);

export const invitationIsGone = () =>
  new Refusal(404, t("This invitation has expired, or its game was deleted."));

export async function withToken<Done>(id: string, use: (token: string) => Promise<Done>) {
  return use(await tokenFor(id)).catch(async (refusal: Refusal) => {
    // A restored database lacks the tokens that were given out since its backup.
    if (refusal.code === "wrong-token") return use(await ownersSeat(id));
    throw refusal.code === "no-such-game" && heldInvite(id) ? invitationIsGone() : refusal;
  });
}

/** A game's token and setting, and what it has at `path`. */
export const loadGame = <Found>(id: string, path: string) =>
  withToken(id, (token) =>
    Promise.all([
      token,
      call<Setting>(`games/${id}/setting`, undefined, token),
      call<Found>(`games/${id}${path}`, undefined, token),
    ]),
  );

/** The tokens of a game open its rematch too. */
export function followRematch(id: string, rematch: string): void {
  for (const kind of ["seat", "watch"]) {
    const token = recall(`${kind}:${id}`);
    if (token) remember(`${kind}:${rematch}`, token);
  }
  remember(`followed:${id}`, true);
}

export const myGames = async () => (await myTables()).filter((game) => !game.puzzle);

/** Games, and tries at puzzles. */
export async function myTables(): Promise<Summary[]> {
  const seats = keysUnder("seat:").map((id) => ({ id, token: heldToken(id) }));
  const asking = [site().then(({ personal }) => (personal ? call<Summary[]>("mine") : []))];
  while (seats.length) asking.push(call("summaries", { seats: seats.splice(0, AT_A_TIME) }));
  const games = new Map((await Promise.all(asking)).flat().map((game) => [game.id, game]));
  // A friend may have accepted a rematch after this browser left the table.
  for (const { id, rematch } of games.values())
    if (rematch && !games.has(rematch) && heldToken(id) && !recall(`followed:${id}`)) {
      followRematch(id, rematch);
      return myTables();
    }
  return [...games.values()].sort((a, b) => b.updated - a.updated);
}

export const isShared = (game: Partial<Summary>) => Boolean(game.joined && !game.imported);

/** A game that a friend has joined stays theirs. It is resigned if need be, and leaves the list. */
export async function deleteGame(game: Pick<Summary, "id"> & Partial<Summary>): Promise<void> {
  const { id } = game;
  await withToken(id, async (token) => {
    if (!isShared(game)) return call(`games/${id}`, undefined, token, "DELETE");
    await call(`games/${id}/resign`, {}, token);
    await call(`games/${id}/rematch`, undefined, token, "DELETE");
    if ((await site()).personal) await call(`mine/${id}`, undefined, undefined, "DELETE");
  }).catch((refusal: Refusal) => {
    if (refusal.status !== 404) throw refusal;
  });
  for (const kind of ["seat", "invite", "join-key", "followed", "code"]) forget(`${kind}:${id}`);
}
