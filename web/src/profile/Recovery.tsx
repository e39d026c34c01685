// Ways into a profile from a browser that lacks it: a recovery code, or another device's link.

import { useSignal } from "@preact/signals";
import { backend } from "../backend";
import type { Profile } from "../backend/types";
import { nickname } from "../friends/Nickname";
import { playerName } from "../online/ratings";
import { goInstead } from "../route";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { CodeForm } from "../ui/CodeForm";
import { Confirm } from "../ui/Confirm";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { Loading, Page, useLoaded } from "../ui/Screen";

export function RecoveryCode({ profile, reload }: { profile: Profile; reload(): Promise<void> }) {
  const code = useSignal("");
  const isAsking = useSignal(false);
  const { attempt, problem } = useAttempt();
  async function make(): Promise<void> {
    code.value = await backend.profile.newRecoveryCode();
    await reload();
  }
  const has = profile.has_recovery_code;
  return (
    <section class="panel">
      <h2>{t("Recovery code")}</h2>
      <p class={has ? "aside" : "caution"}>
        {has
          ? t("You have one. It brings your profile back on any device.")
          : t("Without one, your profile is lost if your devices forget this site.")}
      </p>
      <button
        type="button"
        class="button"
        data-does="recovery"
        onClick={has ? () => (isAsking.value = true) : () => attempt(make)}
      >
        {has ? t("Replace it") : t("Make a recovery code")}
      </button>
      <Problem text={problem.value} />
      {isAsking.value && (
        <Confirm
          title={t("Replace your recovery code?")}
          yes={t("Replace it")}
          onConfirm={make}
          onClose={() => (isAsking.value = false)}
        >
          <p>{t("The old one stops working.")}</p>
        </Confirm>
      )}
      {code.value && !isAsking.value && (
        <Dialog title={t("Recovery code")} onClose={() => (code.value = "")}>
          <p>{t("Write it down, and keep it private. It is shown only now.")}</p>
          <p class="recovery-code" dir="ltr">
            {code.value.split("-").map((group, at) => (
              <b key={at}>{group} </b>
            ))}
          </p>
          <div class="share">
            <CopyField text={code.value} label={t("Recovery code")} />
          </div>
        </Dialog>
      )}
    </section>
  );
}

function Replacing({ profile }: { profile: Profile }) {
  const name = playerName(profile);
  const hasWayBack = profile.has_recovery_code || profile.devices.length > 1;
  return (
    <p class="caution">
      {t("This browser then leaves its present profile, {name}.", { name })}{" "}
      {!hasWayBack &&
        t("To keep that one's rating, decks and journey, first make a recovery code for it.")}
    </p>
  );
}

export function RecoveryForm({
  replaces,
  onDone,
}: {
  replaces: Profile | null;
  onDone(): Promise<void>;
}) {
  async function signIn(typed: string): Promise<void> {
    await backend.profile.signIn({ recovery_code: typed });
    await onDone();
    scrollTo(0, 0);
  }
  return (
    <details open={!replaces}>
      <summary>{t("Bring a profile back")}</summary>
      <CodeForm
        label={t("Recovery code")}
        field={{ name: "recovery-code", inputMode: "numeric", maxLength: 100 }}
        onOpen={signIn}
      >
        {replaces && <Replacing profile={replaces} />}
      </CodeForm>
    </details>
  );
}

/** It takes a tap, so that a messenger's preview can't use the link up. */
export function DeviceLinkScreen({ link }: { link: string }) {
  const { value: own, problem: unloaded } = useLoaded(backend.profile.load);
  const { attempt, problem } = useAttempt();
  async function add(): Promise<void> {
    await backend.profile.signIn({ link });
    nickname.value = (await backend.profile.load())?.name ?? "";
    goInstead("profile");
  }
  return (
    <Page title={t("Add a device")}>
      {own.value === undefined ? (
        <Loading problem={unloaded} />
      ) : (
        <>
          <p>
            {t("This link opens a profile on this device. Use it only if you made it yourself.")}
          </p>
          {own.value && <Replacing profile={own.value} />}
          <button
            type="button"
            class="button primary"
            data-does="add-device"
            onClick={() => attempt(add)}
          >
            {t("Use my profile here")}
          </button>
          <Problem text={problem.value} />
        </>
      )}
    </Page>
  );
}
