// A personal server keeps its owner's progress. Any other keeps it in a profile, made on first need.

import type { Progress } from "../backend";
import { once } from "../once";
import type { Seating } from "../types";
import { call, SLOW } from "./client";
import { asProfile, isPersonal } from "./identity";
import { keep } from "./tokens";

async function asPlayer<Answer>(path: string, body?: object, method?: string): Promise<Answer> {
  const send = () => call<Answer>(path, body, undefined, method);
  return (await isPersonal()) || !(body || method) ? send() : asProfile(send);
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
