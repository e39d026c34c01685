import type { Backend } from "../backend";
import { once } from "../once";
import { call } from "./client";
import { friends } from "./friends";
import { games } from "./games";
import { library } from "./library";
import { matches } from "./matches";
import { profile } from "./profile";
import { progress } from "./progress";
import { workshop } from "./workshop";

export const backend: Backend = {
  hasServer: true,
  isKeepingGames: true,
  catalogue: {
    standardFaces: once(() => call("cards/standard")),
    bundledSets: once(() => call("cards")),
    houseRules: once(() => call("house-rules")),
    puzzles: once(() => call("puzzles")),
  },
  games,
  library,
  workshop,
  friends,
  progress,
  profile,
  matches,
};
