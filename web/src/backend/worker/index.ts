import app from "generated:app";
import { language } from "../../settings";
import type { Backend, Catalogue, Games, Library, Workshop } from "../backend";
import { BackendError } from "../errors";
import { pageOf, resultsOf } from "../listing";
import { once } from "../once";
import type { ReviewUpdate, Summary, WorkshopInfo } from "../types";
import { call, notDownloaded, status } from "./client";
import { otherTabs, WorkerConnection } from "./connection";
import { askToKeepStorage } from "./database";
import { friends, matches, needsServer, profile } from "./friends";
import { progress } from "./progress";
import { setsInDatabase } from "./sets";

type Built = { [Name in keyof Catalogue]: Awaited<ReturnType<Catalogue[Name]>> };

const built = once(
  (): Promise<Built & { workshop: WorkshopInfo }> =>
    fetch(`static/${app.catalogue}`)
      .then((response) => response.json())
      .catch(() => Promise.reject(new BackendError(0, notDownloaded()))),
);

const catalogue: Catalogue = {
  standardFaces: async () => (await built()).standardFaces,
  bundledSets: async () => (await built()).bundledSets,
  houseRules: async () => (await built()).houseRules,
  puzzles: async () => (await built()).puzzles,
};

const games: Games = {
  async create({ clock, name, ...asked }) {
    const id = await call<string>("create", asked);
    askToKeepStorage();
    return id;
  },
  load: async (id) => [await call("setting", { id }), await call("state", { id, since: -1 })],
  loadReplay: async (id) => [await call("setting", { id }), await call("replay", { id })],
  connect: (id, state, listener) => new WorkerConnection(id, state, listener),
  hint: (id) => call("hint", { id }),
  odds: (id) => call("odds", { id }),
  async review(id, seat, { signal, onProgress }) {
    for (;;) {
      signal.throwIfAborted();
      const update = await call<ReviewUpdate>("review_step", { id, seat });
      if (update.done) return update.done;
      onProgress(update);
    }
  },
  retry: (id, index) => call("retry", { id, index }),
};

const summaries = () => call<Summary[]>("summaries");

const library: Library = {
  list: async (query) => pageOf(await summaries(), query),
  results: async () => resultsOf(await summaries()),
  async delete({ id }) {
    await call("delete", { id });
    const tabs = otherTabs(id);
    tabs.postMessage(null);
    tabs.close();
  },
  export: (id) => call("export", { id }),
  async import(file) {
    askToKeepStorage();
    return (await call("import_game", {}, file)) !== null;
  },
  async backUp() {
    // A journey's duel or a daily that is under way is in the progress instead.
    const games = (await summaries()).filter(({ scenario, result }) => result || !scenario);
    return Promise.allSettled(games.map(({ id }) => call("back_up", { id })));
  },
  repair: needsServer,
};

const workshop: Workshop = {
  ...setsInDatabase,
  info: async () => (await built()).workshop,
  check: (asked) => call("check_set", { ...asked }),
  importSet: (file) => call("import_set", { name: file.name }, file),
  makeFile: (_, { cards, format }) =>
    call("export_set", { cards, format, language: language.peek() }),
  printStandardSet: needsServer,
  study: needsServer,
  networkOf: async () => null,
};

export const backend: Backend = {
  hasServer: false,
  friendsServer: app.server,
  get isKeepingGames() {
    return status.value.isKeeping;
  },
  catalogue,
  games,
  library,
  workshop,
  friends,
  progress,
  profile,
  matches,
};
