import type { ComponentChildren } from "preact";
import { storedSignal } from "../storage";
import { t } from "../text/language";
import { StorageWarning } from "./StorageWarning";

export const nickname = storedSignal("nickname", "");

interface Props {
  does: string;
  label: string;
  onSubmit(): void;
  children?: ComponentChildren;
}

/** The last step before a seat is taken, by the host or by the guest. */
export function NicknameForm({ does, label, onSubmit, children }: Props) {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class="stack" onSubmit={submit}>
      <label class="labelled">
        {t("Your nickname, if you like")}
        <input
          class="text-field"
          name="nickname"
          dir="auto"
          maxLength={20}
          value={nickname.value}
          onInput={({ currentTarget }) => (nickname.value = currentTarget.value)}
        />
      </label>
      {children}
      <StorageWarning />
      <button type="submit" class="button primary" data-does={does}>
        {label}
      </button>
    </form>
  );
}
