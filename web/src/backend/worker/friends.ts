// The app has no server, and offers none of this. A link from elsewhere may still lead here.

import { t } from "../../text/language";
import type { Friends } from "../backend";
import { BackendError } from "../errors";

export function needsServer(): Promise<never> {
  return Promise.reject(new BackendError(409, t("Playing a friend needs a server.")));
}

export const friends: Friends = {
  site: async () => ({ personal: false, addresses: [] }),
  secrets: () => ({}),
  setWifi: needsServer,
  shortCode: needsServer,
  findCode: needsServer,
  viewInvitation: needsServer,
  join: needsServer,
  openLink: needsServer,
  changeSeat: needsServer,
  followRematch: needsServer,
};
