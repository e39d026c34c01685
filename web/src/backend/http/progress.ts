// A personal server keeps its owner's progress. Any other keeps it in a profile, made on first need.

import { readStored, removeStored, writeStored } from "../../storage";
import type { Progress } from "../backend";
import type { BackendError } from "../errors";
import { once } from "../once";
import type { Seating } from "../types";
import { call, SLOW } from "./client";
import { isPersonal, keep } from "./tokens";

let making: Promise<string> | undefined;

function newProfile(): Promise<string> {
  making ??= call<{ token: string }>("profile", {})
    .then(({ token }) => {
      writeStored("profile", token);
      return token;
    })
    .finally(() => (making = undefined));
  return making;
}

async function asPlayer<Answer>(path: string, body?: object, method?: string): Promise<Answer> {
  if (await isPersonal()) return call(path, body, undefined, method);
  const held = readStored<string>("profile");
  const profile = held ?? (body || method ? await newProfile() : undefined);
  return call<Answer>(path, body, profile && { profile }, method).catch((error: BackendError) => {
    if (error.code !== "no-profile" || !held) throw error;
    // A restored database lacks the profiles that were made since its backup.
    if (readStored("profile") === held) removeStored("profile");
    return asPlayer<Answer>(path, body, method);
  });
}

export const progress: Progress = {
  pool: once(() => call("pools/four-clans")),
  checkDeck: (deck) => call("decks/check", { deck }),
  tryDeck: (deck, against) => call("decks/trial", { deck, against }, undefined, "POST", SLOW),
  decks: () => asPlayer("decks"),
  saveDeck: (id, deck) => asPlayer(`decks/${id}`, deck, "PUT"),
  deleteDeck: (id) => asPlayer(`decks/${id}`, undefined, "DELETE"),
  journey: () => asPlayer("journey"),
  beginJourney: (asked) => asPlayer("journey", asked),
  giveUpJourney: () => asPlayer("journey", undefined, "DELETE"),
  fight: async (step, place) => keep(await asPlayer("journey/duel", { step, place })),
  chooseReward: (step, take, drop) => asPlayer("journey/reward", { step, take, drop }),
  daily: () => asPlayer("daily"),
  startDaily: async (kind) => keep(await asPlayer(`daily/${kind}`, {})),
  restore: async (backup) => (await asPlayer<Seating[]>("progress", backup)).forEach(keep),
};
