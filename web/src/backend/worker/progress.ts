import type { Progress } from "../backend";
import { once } from "../once";
import { call } from "./client";
import { askToKeepStorage } from "./database";

function callToKeep<Result>(name: string, values: Record<string, unknown>): Promise<Result> {
  askToKeepStorage();
  return call(name, values);
}

export const progress: Progress = {
  pool: once(() => call("pool")),
  checkDeck: (deck) => call("check_deck", { deck }),
  tryDeck: (deck, against) => call("try_deck", { deck, against }),
  decks: () => call("list_decks"),
  saveDeck: (id, deck) => callToKeep("save_deck", { deck_id: id, ...deck }),
  deleteDeck: (id) => call("delete_deck", { deck_id: id }),
  journey: () => call("journey"),
  beginJourney: (asked) => callToKeep("begin_journey", asked),
  giveUpJourney: () => call("give_up_journey"),
  fight: (step, place) => call("fight", { step, place }),
  chooseReward: (step, take, drop) => call("choose_reward", { step, take, drop }),
  daily: () => call("daily"),
  startDaily: (kind) => callToKeep("start_daily", { kind }),
  backUp: () => call("back_up_progress"),
  restore: (data) => callToKeep("restore_progress", { data }),
};
