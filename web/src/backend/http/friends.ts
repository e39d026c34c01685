import { readStored, writeStored } from "../../storage";
import { t } from "../../text/language";
import type { Friends } from "../backend";
import { BackendError } from "../errors";
import type { Setting, State } from "../types";
import { call } from "./client";
import { introduceAs } from "./identity";
import * as tokens from "./tokens";

const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const seatOf = async (id: string, token: string) =>
  (await call<State>(`games/${id}?passive=true`, undefined, token)).view.seat;

/** The seat that this browser has already, if it has one that still works. */
async function ownSeat(id: string) {
  try {
    const token = await tokens.seatToken(id);
    return { token, seat: await seatOf(id, token) };
  } catch (error) {
    if ((error as BackendError).isTemporary) throw error;
  }
}

export const friends: Friends = {
  site: () => call("site"),
  setWifi: (on) => call("mine/wifi", { on }),
  secrets: (id) => ({ seat: tokens.heldToken(id), invite: tokens.heldInvite(id) }),
  shortCode: (id) => tokens.callGame(id, "/code", {}),
  findCode: (code) => call("codes", { code }),

  async viewInvitation(id, invite) {
    const settingFor = (token: string) => call<Setting>(`games/${id}/setting`, undefined, token);
    const token = tokens.heldToken(id);
    // A restored database may have forgotten the seat, and then it can be taken again.
    if (token && (await settingFor(token).catch(() => null))) return null;
    const setting = await settingFor(invite).catch((error: BackendError) => {
      if (error.code === "no-such-game") throw tokens.invitationIsGone();
      if (error.code === "wrong-token") error.message = t("This invitation is not valid.");
      throw error;
    });
    if (setting.friends?.joined && !readStored(`join-key:${id}`))
      throw new BackendError(409, t("Somebody has already used this invitation."));
    return setting;
  },

  async join(id, invite, name, deck) {
    await introduceAs(name);
    // With the same key, a join whose answer was lost gives the same seat again.
    const key = readStored<string>(`join-key:${id}`) ?? randomKey();
    writeStored(`join-key:${id}`, key);
    tokens.keep(await call(`games/${id}/join`, { invite, key, name, deck }));
  },

  async openLink(id, secret) {
    const seat = await seatOf(id, secret);
    if (seat === null) return void tokens.keepWatching(id, secret);
    const own = await ownSeat(id);
    return own && own.seat !== seat ? own.token : void tokens.keepAsGuest(id, secret);
  },

  changeSeat: tokens.keepAsGuest,
  followRematch: tokens.followRematch,
};
