import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { backend } from "../backend";
import type { SetData, SetNetwork } from "../backend/types";
import { chosenRules } from "../home/house-rules";
import { t } from "../text/language";
import { CopyField } from "../ui/CopyField";
import { Notes } from "./Remarks";
import { drafts } from "./saved-sets";

/** Whether the opponents have a network of this set's own, and how to make one. */
export function TrainedOpponent({ id, set }: { id: string; set: SetData }) {
  const found = useSignal<SetNetwork | null>(null);
  useEffect(() => {
    // The game can be played without the answer, so a failure only leaves this out.
    const look = () =>
      backend.workshop.networkOf(id, { cards: set, rules: chosenRules.value }).then(
        (answer) => (found.value = answer),
        () => {},
      );
    look();
    addEventListener("focus", look); // back from the terminal
    return () => removeEventListener("focus", look);
  }, [id, set]);
  if (!found.value) return null;
  const { is_trained, command, notes } = found.value;
  return (
    <>
      <Notes notes={notes} />
      {is_trained ? (
        <p class="aside" data-network="own">
          {t("The opponents and the coach use the network that you trained for this set.")}
        </p>
      ) : (
        <details class="training" data-network="general">
          <summary>{t("Train stronger opponents for this set")}</summary>
          <p>
            {id in drafts.value
              ? t("Save the set first.")
              : t("Run this in a terminal. It takes a few minutes, and new games then use it.")}
          </p>
          {!(id in drafts.value) && (
            <div class="share">
              <CopyField text={command} label={t("The command")} />
            </div>
          )}
        </details>
      )}
    </>
  );
}
