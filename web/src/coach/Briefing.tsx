import { useSignal } from "@preact/signals";
import { backend } from "../backend";
import { storedSignal } from "../storage";
import { useTable } from "../table/context";
import { inLanguage, t } from "../text/language";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/Screen";

const knowsToHoldCards = storedSignal("knows-to-hold-cards", false);

/** What is unusual about a puzzle, told before its first move. */
export function Briefing({ puzzle }: { puzzle: string }) {
  const { setting, state } = useTable().scene;
  const isRead = useSignal(state.peek().version > 0);
  const all = useLoaded(backend.catalogue.puzzles).value.value ?? [];
  const index = all.findIndex(({ id }) => id === puzzle);
  const notes = setting.house_rules
    .map(inLanguage)
    .map((rule) => t("House rule: {rule}", { rule }));
  if (all[index] && all[index].cards !== "standard" && !knowsToHoldCards.value)
    notes.push(t("Some of these cards may be new to you. Hold any card to read it."));
  if (isRead.value || index < 0 || !notes.length) return null;
  function close(): void {
    isRead.value = true;
    if (all[index]?.cards !== "standard") knowsToHoldCards.value = true;
  }
  return (
    <Dialog
      title={setting.scenario ? t("Today's puzzle") : t("Puzzle {number}", { number: index + 1 })}
      onClose={close}
    >
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <button type="button" class="button primary" data-does="begin" onClick={close}>
        {t("Begin")}
      </button>
    </Dialog>
  );
}
