import type { ComponentChildren } from "preact";
import { t } from "../text/language";
import { useAttempt } from "./attempt";
import { Dialog } from "./Dialog";
import { Problem } from "./Problem";

interface Props {
  title: string;
  /** The two buttons' labels, which by default are for deleting. */
  yes?: string;
  no?: string;
  onConfirm(): Promise<unknown>;
  onClose(): void;
  children?: ComponentChildren;
}

/** Asks before what can't be undone. It stays open if that fails, and says why. */
export function Confirm({ title, yes, no, onConfirm, onClose, children }: Props) {
  const { attempt, problem } = useAttempt();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          {no ?? t("Keep it")}
        </button>
        <button
          type="button"
          class="button primary"
          data-does="delete"
          onClick={() => attempt(() => onConfirm().then(onClose))}
        >
          {yes ?? t("Delete")}
        </button>
      </div>
      <Problem text={problem.value} />
    </Dialog>
  );
}
