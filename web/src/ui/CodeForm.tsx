import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../text/language";
import { useAttempt } from "./attempt";
import { Problem } from "./Problem";

interface Props {
  label: string;
  button?: string;
  field: { name: string; maxLength: number; inputMode?: "numeric"; autocapitalize?: "off" };
  onOpen(typed: string): Promise<void>;
  children?: ComponentChildren;
}

/** Opens something by a typed code, and shows why if that fails. */
export function CodeForm({ label, button = t("Open"), field, onOpen, children }: Props) {
  const typed = useSignal("");
  const { attempt, problem } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    attempt(() => onOpen(typed.value));
  }
  return (
    <form class="share" onSubmit={submit}>
      {children}
      <label class="labelled">
        {label}
        <input
          class="text-field"
          dir="ltr"
          autocomplete="off"
          required
          {...field}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {button}
      </button>
      <Problem text={problem.value} />
    </form>
  );
}
