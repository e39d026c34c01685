import { signal } from "@preact/signals";
import { backend } from "../backend";
import { storedSignal } from "../storage";
import { t } from "../text/language";
import { useLoaded } from "../ui/Screen";
import { Toast } from "../ui/Toast";

const isDismissed = storedSignal("install-hint-dismissed", false);
const offer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer.value = event as typeof offer.value;
});
addEventListener("appinstalled", () => (offer.value = null));

// An iPad says that it is a Mac.
const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Shown once a game has been finished, when there is a reason to come back. */
export function InstallHint() {
  const hasPlayed = useLoaded(backend.library.results).value.value?.length;
  if (!hasPlayed || isInstalled || isDismissed.value || !(offer.value || isApple)) return null;
  const install = () => {
    offer.value?.prompt();
    offer.value = null;
  };
  return (
    <Toast look="install" onClose={() => (isDismissed.value = true)}>
      <p>{t("Add the game to your home screen, and play with no network.")}</p>
      {offer.value ? (
        <button type="button" class="button primary" data-does="install" onClick={install}>
          {t("Install")}
        </button>
      ) : (
        <p>
          {t(
            "Tap Share, and then Add to Home Screen. The app starts empty there: bring your games with a backup, under My games.",
          )}
        </p>
      )}
    </Toast>
  );
}
