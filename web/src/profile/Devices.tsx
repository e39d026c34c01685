import { useSignal } from "@preact/signals";
import { backend } from "../backend";
import type { DeviceLink, Profile } from "../backend/types";
import { asWait } from "../friends/clocks";
import { linkTo, ownAddress } from "../friends/links";
import { ShareLink } from "../friends/ShareLink";
import { language } from "../settings";
import { asDate, t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";

type Device = Profile["devices"][number];

export function Devices({ profile, reload }: { profile: Profile; reload(): Promise<void> }) {
  const link = useSignal<DeviceLink | null>(null);
  const leaving = useSignal<Device | null>(null);
  const { attempt, problem } = useAttempt();
  const device = leaving.value;
  const isLastWayIn = profile.devices.length === 1 && !profile.has_recovery_code;
  function closeLink(): void {
    link.value = null;
    attempt(reload);
  }
  return (
    <section class="panel">
      <h2>{t("Devices")}</h2>
      <ul class="rows">
        {profile.devices.map((each) => (
          <li key={each.id}>
            <span>
              <b>{each.is_this ? t("This device") : (each.system ?? t("Another device"))}</b>
              <small>{t("Added {date}", { date: asDate(each.created) })}</small>
            </span>
            <button
              type="button"
              class="button"
              data-does="sign-out"
              onClick={() => (leaving.value = each)}
            >
              {t("Sign out")}
            </button>
          </li>
        ))}
      </ul>
      <button
        type="button"
        class="button"
        data-does="add-device"
        onClick={() => attempt(async () => (link.value = await backend.profile.newLink()))}
      >
        {t("Add a device")}
      </button>
      <Problem text={problem.value} />
      {link.value && (
        <Dialog title={t("Add a device")} onClose={closeLink}>
          <p>
            {t(
              "Scan this with your other device, or open the link there. It works once, within {wait}. Whoever uses it gets your profile.",
              {
                wait: asWait(link.value.seconds, language.value),
              },
            )}
          </p>
          <ShareLink
            qr
            link={linkTo(ownAddress(), "device", "add", link.value.link)}
            label={t("Add a device")}
          />
        </Dialog>
      )}
      {device && (
        <Confirm
          title={t("Sign this device out?")}
          yes={t("Sign out")}
          no={t("Cancel")}
          onConfirm={() => backend.profile.signOut(device).then(reload)}
          onClose={() => (leaving.value = null)}
        >
          <p>{t("It loses its seats too. The games stay in your profile.")}</p>
          {isLastWayIn && (
            <p class="caution">
              {t(
                "It is your only device, and you have no recovery code, so you couldn't come back.",
              )}
            </p>
          )}
        </Confirm>
      )}
    </section>
  );
}
