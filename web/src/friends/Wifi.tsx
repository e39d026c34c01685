// Where friends can reach this server, and the switch that opens a personal one to its network.

import { call } from "../api/client";
import { site } from "../api/seats";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/Screen";
import { ownAddress } from "./links";

/** There are no `addresses` until the server has answered. */
export function useReach() {
  const { value: known, problem: unloaded } = useLoaded(site);
  const { attempt, problem } = useAttempt();
  const { personal = false, addresses = [] } = known.value ?? {};
  return {
    personal,
    isClosed: personal && !addresses.length,
    addresses: addresses.length || !known.value ? addresses : [ownAddress()],
    problem: unloaded ?? problem.value,
    setOpen: (on: boolean) =>
      attempt(async () => {
        known.value = { personal, addresses: await call<string[]>("mine/wifi", { on }) };
      }),
  };
}

type Props = { reach: ReturnType<typeof useReach> };

export function OpenWifi({ reach }: Props) {
  return (
    <>
      {reach.isClosed && (
        <>
          <p>
            {t(
              "For now, only this computer can reach the game. Open it to people on your network:",
            )}
          </p>
          <button
            type="button"
            class="button primary"
            data-does="wifi"
            onClick={() => reach.setOpen(true)}
          >
            {t("Play on this Wi-Fi")}
          </button>
        </>
      )}
      <Problem text={reach.problem} />
    </>
  );
}

export function CloseWifi({ reach }: Props) {
  if (!reach.personal || reach.isClosed) return null;
  return (
    <>
      <p class="aside">
        {t("People on your network can reach the game at {addresses}.", {
          addresses: reach.addresses,
        })}{" "}
        {t(
          "If the link won't open, turn off any VPN on both devices, let Python through your firewall, or both join one phone's hotspot.",
        )}
      </p>
      <button
        type="button"
        class="link"
        data-does="close-wifi"
        onClick={() => reach.setOpen(false)}
      >
        {t("Close the game to the network")}
      </button>
    </>
  );
}

export function WifiSetting() {
  const reach = useReach();
  return (
    <>
      <OpenWifi reach={reach} />
      <CloseWifi reach={reach} />
    </>
  );
}
