import { encode } from "uqr";
import { t } from "../text/language";
import { CopyField } from "../ui/CopyField";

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
  return (
    <div class="share">
      {qr && <QrCode text={link} />}
      <CopyField text={link} label={label} />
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
