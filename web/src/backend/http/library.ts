// A personal server lists its owner's games, and a hosted one a profile's. This browser's tokens
// add any others.

import type { GameQuery, Library } from "../backend";
import type { BackendError } from "../errors";
import { pageOf, resultsOf } from "../listing";
import { type GamePage, isShared, type ResultCount, type Seating, type Summary } from "../types";
import { call, SLOW } from "./client";
import { ensureProfile, fromProfile, isHosted, isPersonal, knownProfile } from "./identity";
import * as tokens from "./tokens";

const AT_A_TIME = 50;

async function aboutSeats<Item>(path: string, ids: string[]): Promise<Item[]> {
  const seats = ids.map((id) => ({ id, token: tokens.heldToken(id) }));
  const asking: Promise<Item[]>[] = [];
  while (seats.length) asking.push(call(path, { seats: seats.splice(0, AT_A_TIME) }));
  return (await Promise.all(asking)).flat();
}

async function summaries(ids: string[]): Promise<Summary[]> {
  const games = await aboutSeats<Summary>("summaries", ids);
  // A friend may have accepted a rematch after this browser left the table.
  const rematches = games.flatMap(({ id, rematch }) => {
    if (!rematch || ids.includes(rematch)) return [];
    if (!tokens.hasFollowed(id)) tokens.followRematch(id, rematch);
    return tokens.heldToken(rematch) ? [rematch] : [];
  });
  return rematches.length ? summaries([...ids, ...rematches]) : games;
}

/** Those that the profile doesn't take are given back, such as one that is another profile's. */
async function joinProfile(games: Summary[]): Promise<Summary[]> {
  try {
    const own = games.length ? await ensureProfile() : null;
    if (!own) return games;
    const ids = await aboutSeats<string>(
      "profile/seats",
      games.map(({ id }) => id),
    );
    for (const id of ids) tokens.noteLinked(id, own.id);
    return games.filter(({ id }) => !ids.includes(id));
  } catch {
    return games; // they join it at the next look
  }
}

async function unlistedGames(): Promise<Summary[]> {
  if (await isPersonal()) return summaries(tokens.joinedGames());
  const own = await knownProfile();
  const ids = tokens.seatedGames().filter((id) => !own || tokens.linkedProfile(id) !== own.id);
  const games = await summaries(ids);
  return (await isHosted()) ? joinProfile(games) : games;
}

let underWay: Promise<Summary[]> | undefined;

/** The games that the server won't list. A screen's several questions share one answer. */
async function heldGames(): Promise<Summary[]> {
  underWay ??= unlistedGames().finally(() => {
    underWay = undefined;
  });
  return underWay;
}

async function ownersPage({ after, ...wanted }: GameQuery): Promise<GamePage> {
  const query = Object.entries({ ...wanted, after: after && `${after.updated}_${after.id}` });
  const given = query.flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
  const path = `games?${new URLSearchParams(given)}`;
  if (await isPersonal()) return call(`mine/${path}`);
  return (await fromProfile<GamePage>(path)) ?? { games: [], next: null };
}

export const library: Library = {
  async list(query) {
    const [held, page] = [await heldGames(), await ownersPage(query)];
    const { games, hasMore } = pageOf([...page.games, ...held], query);
    return { games, hasMore: hasMore || page.next !== null };
  },

  async results() {
    if (await isPersonal()) return call("mine/results");
    const held = resultsOf(await heldGames());
    return [...held, ...((await fromProfile<ResultCount[]>("results")) ?? [])];
  },

  async delete(game) {
    const { id } = game;
    try {
      const own = await knownProfile();
      if (own && (tokens.linkedProfile(id) === own.id || !tokens.heldToken(id)))
        await call(`profile/games/${id}`, undefined, undefined, "DELETE");
      else if (isShared(game)) {
        await tokens.callGame(id, "/resign", {});
        await tokens.callGame(id, "/rematch", undefined, "DELETE");
        if (await isPersonal()) await call(`mine/${id}`, undefined, undefined, "DELETE");
      } else await tokens.callGame(id, "", undefined, "DELETE");
    } catch (error) {
      if ((error as BackendError).status !== 404) throw error;
    }
    tokens.forgetGame(id);
  },

  export: (id) => tokens.callGame(id, "/export"),

  async import(file) {
    await heldGames(); // so that the profile knows of them
    const seating = await call<Seating>("records", file);
    if (seating.duplicate) return false;
    const id = tokens.keep(seating);
    // With no profile, the server can't tell whose games are whose.
    const games = await heldGames();
    const added = games.find((game) => game.id === id);
    const isDuplicate =
      added && games.some((game) => game !== added && game.fingerprint === added.fingerprint);
    if (isDuplicate) await library.delete(added);
    return !isDuplicate;
  },

  repair: () => call("mine/repair", {}, undefined, "POST", SLOW),
};
