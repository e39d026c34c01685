import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../text/language";

/** Over plain HTTP a browser withholds its clipboard, but the older way still works. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

export function CopyField({ text, label }: { text: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal(false);
  const copy = async () => {
    if (field.current) copied.value = await copyFrom(field.current);
  };
  return (
    <>
      <input ref={field} class="text-field" readOnly dir="ltr" value={text} aria-label={label} />
      <button type="button" class="button" data-does="copy" aria-live="polite" onClick={copy}>
        {copied.value ? t("Copied") : t("Copy")}
      </button>
    </>
  );
}
