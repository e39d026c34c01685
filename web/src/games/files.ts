// Games, out to a file and in from one.

import { call } from "../api/client";
import { deleteGame, keep, myGames, withToken } from "../api/seats";
import type { Seating } from "../api/types";
import { download } from "../ui/download";

export async function exportGame(id: string): Promise<void> {
  const exported = await withToken(id, (token) => call(`games/${id}/export`, undefined, token));
  download(
    `samurai-${id}.json`,
    new Blob([JSON.stringify(exported, null, 1)], { type: "application/json" }),
  );
}

/** False if the player had that game already. */
export async function importGame(file: File): Promise<boolean> {
  const seating = await call<Seating>("records", file);
  if (seating.duplicate) return false;
  keep(seating);
  // A hosted server can't tell whose games are whose, so the search for a duplicate is made here.
  const games = await myGames();
  const added = games.find(({ id }) => id === seating.id);
  const isDuplicate = games.some(
    (game) => game !== added && game.fingerprint === added?.fingerprint,
  );
  if (added && isDuplicate) await deleteGame(added);
  return !isDuplicate;
}
