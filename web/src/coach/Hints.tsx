import type { RatedMove } from "../backend/types";
import { inLanguage, percent, t } from "../text/language";
import { Dialog } from "../ui/Dialog";

interface Props {
  /** Null while the coach thinks. */
  hints: readonly RatedMove[] | null;
  onPick(hint: RatedMove): void;
  onClose(): void;
}

export function Hints({ hints, onPick, onClose }: Props) {
  return (
    <Dialog title={t("Hint")} onClose={onClose}>
      <p class="aside" role="status">
        {hints === null && t("Thinking…")}
        {hints?.length === 0 && t("This turn can no longer be won. Take a move back.")}
        {hints?.[0] &&
          t("Your estimated chance of winning after each move, if both play well. Choose one.")}
      </p>
      <ol class="verdicts">
        {hints?.map((hint) => (
          <li key={hint.actions.join()}>
            <button type="button" class="tile verdict" onClick={() => onPick(hint)}>
              <RatedMoveText move={hint} />
            </button>
          </li>
        ))}
      </ol>
      <p class="aside">{t("A game with hints is marked as helped.")}</p>
    </Dialog>
  );
}

export function RatedMoveText({ move, title }: { move: RatedMove; title?: string }) {
  return (
    <>
      <b class="chance">{percent(move.chance)}</b>
      <span>
        {title && <small>{title}</small>}
        <b>{inLanguage(move.words)}</b>
        {move.reason && <small>{inLanguage(move.reason)}</small>}
      </span>
    </>
  );
}
