import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../text/language";
import { copyFrom } from "./links";

function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("The link as a QR code")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}

export function ShareLink({ link, label, qr }: { link: string; label: string; qr?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal(false);
  const copy = async () => {
    if (field.current) copied.value = await copyFrom(field.current);
  };
  return (
    <div class="share">
      {qr && <QrCode text={link} />}
      <input ref={field} class="text-field" readOnly dir="ltr" value={link} aria-label={label} />
      <button type="button" class="button" data-does="copy" aria-live="polite" onClick={copy}>
        {copied.value ? t("Copied") : t("Copy")}
      </button>
      {"share" in navigator && (
        <button
          type="button"
          class="button"
          onClick={() => navigator.share({ url: link }).catch(() => {})}
        >
          {t("Send")}
        </button>
      )}
    </div>
  );
}
