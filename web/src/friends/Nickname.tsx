import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { backend } from "../backend";
import { isHosted } from "../online/site";
import { storedSignal } from "../storage";
import { t } from "../text/language";
import { StorageWarning } from "./StorageWarning";

export const nickname = storedSignal("nickname", "");

export const NicknameField = ({ value }: { value: Signal<string> }) => (
  <label class="labelled">
    {t("Your nickname, if you like")}
    <input
      class="text-field"
      name="nickname"
      dir="auto"
      maxLength={20}
      value={value.value}
      onInput={({ currentTarget }) => (value.value = currentTarget.value)}
    />
  </label>
);

interface Props {
  does: string;
  label: string;
  onSubmit(): void;
  children?: ComponentChildren;
}

/** The last step before a seat is taken, by the host or by the guest. */
export function NicknameForm({ does, label, onSubmit, children }: Props) {
  // The host, or another device, may have changed it since this tab was opened.
  useEffect(() => {
    const shown = nickname.value;
    if (isHosted.value)
      backend.profile.load().then(
        (own) => {
          if (own?.name && nickname.value === shown) nickname.value = own.name;
        },
        () => {},
      );
  }, []);
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class="stack" onSubmit={submit}>
      <NicknameField value={nickname} />
      {children}
      <StorageWarning />
      <button type="submit" class="button primary" data-does={does}>
        {label}
      </button>
    </form>
  );
}
