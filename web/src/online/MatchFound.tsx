import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { backend } from "../backend";
import { go } from "../route";
import { t } from "../text/language";
import { Dialog } from "../ui/Dialog";
import { beginSearch, chosenTerms, found, leaveQueue, youMissedIt } from "./search";

const CHECK_EVERY = 2000;

/** Calls a player who is at another screen. */
export const MatchFound = () => (found.value ? <Call key={found.value} id={found.value} /> : null);

function Call({ id }: { id: string }) {
  const isMissed = useSignal(false);
  useEffect(() => {
    async function check(): Promise<void> {
      isMissed.value ||= (await backend.matches.standing(id).catch(() => undefined)) === null;
    }
    const timer = setInterval(check, CHECK_EVERY);
    return () => clearInterval(timer);
  }, []);
  function accept(): void {
    found.value = null;
    if (isMissed.value) beginSearch(chosenTerms.value.deck);
    else go("game", id);
  }
  return (
    <Dialog
      title={isMissed.value ? t("Quick match") : t("An opponent is waiting")}
      onClose={() => found.value && leaveQueue()}
    >
      <p role="status">
        {isMissed.value
          ? youMissedIt()
          : t("Come now, or the match is cancelled. Anything that you were playing is saved.")}
      </p>
      <div class="buttons">
        <button type="button" class="button" onClick={leaveQueue}>
          {t("Not now")}
        </button>
        <button type="button" class="button primary" data-does="to-table" onClick={accept}>
          {isMissed.value ? t("Find an opponent") : t("Go to the table")}
        </button>
      </div>
    </Dialog>
  );
}
