import { Problem } from "../ui/Problem";
// The host's screen until a friend sits down.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call, type Refusal } from "../api/client";
import { heldInvite, heldToken, site } from "../api/seats";
import type { Code } from "../api/types";
import { language } from "../settings";
import { digits, t } from "../text/language";
import { Page, useLoaded } from "../ui/Screen";
import { asWait } from "./clocks";
import { linkTo, ownAddress } from "./links";
import { ShareLink } from "./ShareLink";

export function Waiting({ id }: { id: string }) {
  const here = useLoaded(site).value;
  const problem = useSignal("");
  const invite = heldInvite(id);
  const { personal = false, addresses = [] } = here.value ?? {};

  async function setWifi(on: boolean): Promise<void> {
    try {
      here.value = { personal, addresses: await call<string[]>("mine/wifi", { on }) };
    } catch (error) {
      problem.value = (error as Refusal).message;
    }
  }

  const isClosed = personal && !addresses.length;
  return (
    <Page title={t("Invite a friend")}>
      <p>
        {isClosed
          ? t("For now, only this computer can reach the game. Open it to people on your network:")
          : t("Send this link, or let your friend scan it. The game begins when they join.")}
      </p>
      {isClosed && (
        <button type="button" class="button primary" data-does="wifi" onClick={() => setWifi(true)}>
          {t("Play on this Wi-Fi")}
        </button>
      )}
      <Problem text={problem.value} />
      {here.value &&
        invite &&
        (addresses.length ? addresses : [ownAddress()]).map((address) => (
          <ShareLink
            key={address}
            link={linkTo(address, "join", id, invite)}
            label={t("The invitation")}
            qr={!isClosed}
          />
        ))}
      <SpokenCode id={id} />
      {personal && !isClosed && (
        <>
          <p class="aside">
            {t(
              "If the link won't open, turn off any VPN on both devices, let Python through your firewall, or both join one phone's hotspot.",
            )}
          </p>
          <button type="button" class="link" onClick={() => setWifi(false)}>
            {t("Close the game to the network")}
          </button>
        </>
      )}
    </Page>
  );
}

function SpokenCode({ id }: { id: string }) {
  const code = useSignal<Code | null>(null);
  const ask = async () => {
    code.value = await call<Code>(`games/${id}/code`, {}, heldToken(id)).catch(() => null);
  };
  useEffect(() => {
    const timer = code.value
      ? setTimeout(() => (code.value = null), code.value.seconds * 1000)
      : undefined;
    return () => clearTimeout(timer);
  }, [code.value]);
  if (!code.value)
    return (
      <button type="button" class="button" data-does="code" onClick={ask}>
        {t("Get a short code to read out")}
      </button>
    );
  const spoken = [...code.value.code].map(
    (digit, index) => (index === 4 ? " " : "") + digits(Number(digit)),
  );
  return (
    <p class="spoken-code" role="status">
      <b dir="ltr">{spoken}</b>
      {t("Your friend opens this site, taps “Play a friend” and types it within {wait}.", {
        wait: asWait(code.value.seconds, language.value),
      })}
    </p>
  );
}
