// Where friends can reach this server, and the switch that opens a personal one to its network.

import { backend } from "../backend";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/Screen";
import { ownAddress } from "./links";

/** There are no `addresses` until the server has answered. */
export function useAddresses() {
  const { value: known, problem: unloaded } = useLoaded(backend.friends.site);
  const { attempt, problem } = useAttempt();
  const { personal = false, addresses = [] } = known.value ?? {};
  return {
    personal,
    isClosed: personal && !addresses.length,
    addresses: addresses.length || !known.value ? addresses : [ownAddress()],
    problem: unloaded ?? problem.value,
    setOpen: (on: boolean) =>
      attempt(async () => {
        await backend.friends.setWifi(on);
        known.value = await backend.friends.site();
      }),
  };
}

type Props = { network: ReturnType<typeof useAddresses> };

export function OpenWifi({ network }: Props) {
  return (
    <>
      {network.isClosed && (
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
            onClick={() => network.setOpen(true)}
          >
            {t("Play on this Wi-Fi")}
          </button>
        </>
      )}
      <Problem text={network.problem} />
    </>
  );
}

export function CloseWifi({ network }: Props) {
  if (!network.personal || network.isClosed) return null;
  return (
    <>
      <p class="aside">
        {t("People on your network can reach the game at {addresses}.", {
          addresses: network.addresses,
        })}{" "}
        {t(
          "If the link won't open, turn off any VPN on both devices, let Python through your firewall, or both join one phone's hotspot.",
        )}
      </p>
      <button
        type="button"
        class="link"
        data-does="close-wifi"
        onClick={() => network.setOpen(false)}
      >
        {t("Close the game to the network")}
      </button>
    </>
  );
}

export function WifiSetting() {
  const network = useAddresses();
  return (
    <>
      <OpenWifi network={network} />
      <CloseWifi network={network} />
    </>
  );
}
