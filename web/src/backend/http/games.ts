import type { Games } from "../backend";
import type { Setting } from "../types";
import { call, follow } from "./client";
import { HttpConnection, sinceQuery } from "./connection";
import { introduceAs } from "./identity";
import { anyHeldToken, callGame, keep, withToken } from "./tokens";

const withSetting = <Found>(id: string, path: string) =>
  withToken(id, (token) =>
    Promise.all([
      call<Setting>(`games/${id}/setting`, undefined, token),
      call<Found>(`games/${id}${path}`, undefined, token),
    ]),
  );

export const games: Games = {
  async create(asked) {
    if (asked.opponent === "friend") await introduceAs(asked.name);
    return keep(await call("games", asked));
  },
  load: (id) => withSetting(id, sinceQuery(-1)),
  loadReplay: (id) => withSetting(id, "/replay"),
  connect: (id, state, listener) => new HttpConnection(id, anyHeldToken(id) ?? "", state, listener),
  hint: (id) => callGame(id, "/hint", {}),
  odds: (id) => callGame(id, "/odds"),
  review: (id, seat, tracking) =>
    withToken(id, (token) => follow(`games/${id}/review?seat=${seat}`, undefined, token, tracking)),
  retry: async (id, index) => keep(await callGame(id, "/retry", { index })),
};
