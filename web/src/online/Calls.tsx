// Calls a player to a game that can't wait, from whatever screen they are at.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { backend } from "../backend";
import { go } from "../route";
import { play } from "../sound";
import { t } from "../text/language";
import { Dialog } from "../ui/Dialog";
import { Toast } from "../ui/Toast";
import { clockRunsElsewhere } from "./inbox";
import { beginSearch, chosenTerms, found, leaveQueue, youMissedIt } from "./search";

const CHECK_EVERY = 2000;

export function Calls() {
  if (found.value) return <MatchFound key={found.value} id={found.value} />;
  const id = clockRunsElsewhere.value;
  return id ? <ClockRuns key={id} id={id} /> : null;
}

const ToTable = ({ onClick, label }: { onClick(): void; label?: string }) => (
  <button type="button" class="button primary" data-does="to-table" onClick={onClick}>
    {label ?? t("Go to the table")}
  </button>
);

function ClockRuns({ id }: { id: string }) {
  const isClosed = useSignal(false);
  useEffect(() => play("turn"), []);
  return isClosed.value ? null : (
    <Toast look="call" onClose={() => (isClosed.value = true)}>
      {t("Your clock is running in a game with another player.")}
      <ToTable onClick={() => go("game", id)} />
    </Toast>
  );
}

/** Closing the dialog only makes it small, so that no stray tap or Back can cancel the match. */
function MatchFound({ id }: { id: string }) {
  const isMissed = useSignal(false);
  const isSmall = useSignal(false);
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
  const buttons = (other: ComponentChildren) => (
    <div class="buttons" data-needs-pause>
      {other}
      <ToTable onClick={accept} label={isMissed.value ? t("Find an opponent") : undefined} />
    </div>
  );
  const button = (does: string, label: string, onClick: () => void) => (
    <button type="button" class="button" data-does={does} onClick={onClick}>
      {label}
    </button>
  );
  if (isSmall.value)
    return (
      <Toast look="call">
        {isMissed.value ? youMissedIt() : t("An opponent is waiting")}
        {buttons(button("decline", isMissed.value ? t("Close") : t("Turn it down"), leaveQueue))}
      </Toast>
    );
  const shrink = () => (isSmall.value = true);
  return (
    <Dialog
      title={isMissed.value ? t("Quick match") : t("An opponent is waiting")}
      onClose={shrink}
    >
      <p role="status">
        {isMissed.value
          ? youMissedIt()
          : t("Come now, or the match is cancelled. Anything that you were playing is saved.")}
      </p>
      {buttons(
        isMissed.value
          ? button("not-now", t("Close"), leaveQueue)
          : button("not-now", t("In a moment"), shrink),
      )}
    </Dialog>
  );
}
