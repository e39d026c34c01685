// The host's screen until a friend sits down.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { backend } from "../backend";
import { Notifications } from "../online/Notifications";
import { isHosted, pushKey } from "../online/site";
import { goInstead } from "../route";
import { language } from "../settings";
import { readStored, writeStored } from "../storage";
import { digits, t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Problem } from "../ui/Problem";
import { Page } from "../ui/Screen";
import { asWait } from "./clocks";
import { linkTo } from "./links";
import { ShareLink } from "./ShareLink";
import { CloseWifi, OpenWifi, useAddresses } from "./Wifi";

interface Props {
  id: string;
  timed: boolean;
  challenged: boolean;
}

export function Waiting({ id, timed, challenged }: Props) {
  const network = useAddresses();
  const { invite } = backend.friends.secrets(id);
  if (challenged) return <Challenged id={id} />;
  return (
    <Page title={t("Invite a friend")}>
      <OpenWifi network={network} />
      {!network.isClosed && (
        <p>
          {t("Send this link, or let your friend scan it. The game begins when they join.")}{" "}
          {timed && t("The clock runs once you are both at the table.")}
        </p>
      )}
      {invite &&
        network.addresses.map((address) => (
          <ShareLink
            key={address}
            link={linkTo(address, "join", id, invite)}
            label={t("The invitation")}
            qr={!network.isClosed}
          />
        ))}
      <SpokenCode id={id} />
      <CloseWifi network={network} />
      {isHosted.value && pushKey.value && <Notifications />}
    </Page>
  );
}

function Challenged({ id }: { id: string }) {
  const { attempt, problem } = useAttempt();
  async function withdraw(): Promise<void> {
    await backend.library.delete({ id });
    goInstead("");
  }
  return (
    <Page title={t("Your challenge is sent")}>
      <p>
        {t(
          "It waits on your opponent's home screen. The game begins when they accept, and you can leave this page meanwhile.",
        )}
      </p>
      <Notifications />
      <button type="button" class="button" data-does="withdraw" onClick={() => attempt(withdraw)}>
        {t("Withdraw")}
      </button>
      <Problem text={problem.value} />
    </Page>
  );
}

/** It is stored, since asking for another would void the one that was read out. */
function SpokenCode({ id }: { id: string }) {
  const held = useSignal(readStored<{ code: string; until: number }>(`code:${id}`));
  const { attempt, problem } = useAttempt();
  const left = (held.value?.until ?? 0) - Date.now();
  async function ask(): Promise<void> {
    const { code, seconds } = await backend.friends.shortCode(id);
    held.value = { code, until: Date.now() + seconds * 1000 };
    writeStored(`code:${id}`, held.value);
  }
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => (held.value = undefined), left) : undefined;
    return () => clearTimeout(timer);
  }, [held.value]);
  if (!held.value || left <= 0)
    return (
      <>
        <button type="button" class="button" data-does="code" onClick={() => attempt(ask)}>
          {t("Get a short code to read out")}
        </button>
        <Problem text={problem.value} />
      </>
    );
  const spoken = [...held.value.code].map(
    (digit, index) => (index === 4 ? " " : "") + digits(Number(digit)),
  );
  return (
    <p class="spoken-code" role="status">
      <b dir="ltr">{spoken}</b>
      {t("Your friend opens this site, taps “Play a friend” and types it within {wait}.", {
        wait: asWait(left / 1000, language.value),
      })}
    </p>
  );
}
