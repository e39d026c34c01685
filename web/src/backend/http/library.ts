// A personal server lists its owner's games. On any other, this browser's tokens are the list.

import type { GameQuery, Library } from "../backend";
import type { BackendError } from "../errors";
import { pageOf, resultsOf } from "../listing";
import { type GamePage, isShared, type Seating, type Summary } from "../types";
import { call, SLOW } from "./client";
import * as tokens from "./tokens";

const AT_A_TIME = 50;

async function summaries(ids: string[]): Promise<Summary[]> {
  const seats = ids.map((id) => ({ id, token: tokens.heldToken(id) }));
  const asking: Promise<Summary[]>[] = [];
  while (seats.length) asking.push(call("summaries", { seats: seats.splice(0, AT_A_TIME) }));
  const games = (await Promise.all(asking)).flat();
  // A friend may have accepted a rematch after this browser left the table.
  const rematches = games.flatMap(({ id, rematch }) => {
    if (!rematch || ids.includes(rematch)) return [];
    if (!tokens.hasFollowed(id)) tokens.followRematch(id, rematch);
    return tokens.heldToken(rematch) ? [rematch] : [];
  });
  return rematches.length ? summaries([...ids, ...rematches]) : games;
}

let underWay: Promise<Summary[]> | undefined;

/** The games that the server won't list. A screen's several questions share one answer. */
async function heldGames(): Promise<Summary[]> {
  const ids = (await tokens.isPersonal()) ? tokens.joinedGames() : tokens.seatedGames();
  underWay ??= summaries(ids).finally(() => {
    underWay = undefined;
  });
  return underWay;
}

async function ownersPage({ after, ...wanted }: GameQuery): Promise<GamePage> {
  if (!(await tokens.isPersonal())) return { games: [], next: null };
  const query = Object.entries({ ...wanted, after: after && `${after.updated}_${after.id}` });
  const given = query.flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
  return call(`mine/games?${new URLSearchParams(given)}`);
}

export const library: Library = {
  async list(query) {
    const [page, held] = await Promise.all([ownersPage(query), heldGames()]);
    const { games, hasMore } = pageOf([...page.games, ...held], query);
    return { games, hasMore: hasMore || page.next !== null };
  },

  async results() {
    if (await tokens.isPersonal()) return call("mine/results");
    return resultsOf(await heldGames());
  },

  async delete(game) {
    const { id } = game;
    try {
      if (isShared(game)) {
        await tokens.callGame(id, "/resign", {});
        await tokens.callGame(id, "/rematch", undefined, "DELETE");
        if (await tokens.isPersonal()) await call(`mine/${id}`, undefined, undefined, "DELETE");
      } else await tokens.callGame(id, "", undefined, "DELETE");
    } catch (error) {
      if ((error as BackendError).status !== 404) throw error;
    }
    tokens.forgetGame(id);
  },

  export: (id) => tokens.callGame(id, "/export"),

  async import(file) {
    const seating = await call<Seating>("records", file);
    if (seating.duplicate) return false;
    const id = tokens.keep(seating);
    // A hosted server can't tell whose games are whose, so the search for a duplicate is made here.
    const games = await heldGames();
    const added = games.find((game) => game.id === id);
    const isDuplicate =
      added && games.some((game) => game !== added && game.fingerprint === added.fingerprint);
    if (isDuplicate) await library.delete(added);
    return !isDuplicate;
  },

  repair: () => call("mine/repair", {}, undefined, "POST", SLOW),
};
