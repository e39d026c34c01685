import { useSignal } from "@preact/signals";
import { backend } from "../backend";
import { damage } from "../backend/errors";
import type { Repaired } from "../backend/types";
import { t, tn } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/Screen";

/** Opens once on each screen that meets a damaged database, if it is the player's own. */
export const RepairOffer = () => (damage.value ? <Offer /> : null);

function Offer() {
  const isOwn = useLoaded(backend.friends.site).value.value?.personal;
  const isClosed = useSignal(false);
  const repaired = useSignal<Repaired | null>(null);
  const { attempt, busy, problem } = useAttempt();
  if (!isOwn || isClosed.value) return null;

  const repair = async () => {
    repaired.value = await backend.library.repair();
  };
  function close(): void {
    isClosed.value = true;
    if (repaired.value) location.reload();
  }
  return (
    <Dialog title={t("Your saved games are damaged")} onClose={close}>
      {repaired.value ? (
        <>
          <p role="status">
            {tn(
              "{count} game could be read.",
              "{count} games could be read.",
              repaired.value.games,
            )}
          </p>
          <p class="aside path">
            {t("The database as it was is kept in {file}", { file: repaired.value.kept })}
          </p>
          <button type="button" class="button primary" onClick={close}>
            {t("Carry on")}
          </button>
        </>
      ) : (
        <>
          <p>
            {t(
              "Part of the file that holds them can't be read. The games that are whole can go into a new file, and the damaged one is kept beside it.",
            )}
          </p>
          <button
            type="button"
            class="button primary"
            data-does="repair"
            onClick={() => attempt(repair)}
          >
            {busy.value ? t("Reading the games…") : t("Keep what can be read")}
          </button>
          <Problem text={problem.value} />
        </>
      )}
    </Dialog>
  );
}
