import { go } from "../route";
import { t } from "../text/language";
import { Dialog } from "../ui/Dialog";
import { found, leaveQueue } from "./search";

export function MatchFound() {
  const id = found.value;
  if (!id) return null;
  function accept(): void {
    found.value = null;
    go("game", id ?? "");
  }
  return (
    <Dialog title={t("An opponent is waiting")} onClose={() => found.value && leaveQueue()}>
      <p>{t("Your quick match is ready. Anything that you were playing is saved.")}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={leaveQueue}>
          {t("Not now")}
        </button>
        <button type="button" class="button primary" data-does="to-table" onClick={accept}>
          {t("Go to the table")}
        </button>
      </div>
    </Dialog>
  );
}
