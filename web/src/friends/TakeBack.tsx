// Between friends, one asks to take a move back and the other answers.

import { useEffect, useRef } from "preact/hooks";
import type { GameSession } from "../play/session";
import { t } from "../text/language";
import { IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";

export const TakeBackButton = ({ session }: { session: GameSession }) => (
  <IconButton
    icon="undo"
    label={t("Ask to take my move back")}
    hotkey="KeyU"
    onClick={() => session.reporting(session.connection.negotiateTakeBack("ask"))}
  />
);

export function TakeBackRequest({ session }: { session: GameSession }) {
  const { version, view } = session.state.value;
  const asker = session.room.value?.take_back ?? null;
  const isMine = asker === view.seat;
  const name = session.nameOf(1 - (view.seat ?? 0));
  const step = (what: "agree" | "cancel") =>
    session.reporting(session.connection.negotiateTakeBack(what));
  // The version at which the other has yet to answer.
  const asked = useRef<number | null>(null);
  useEffect(() => {
    const isDeclined = !isMine && asked.current === version && !session.busy.value;
    if (isDeclined) session.report(t("{name} would rather play on.", { name }));
    asked.current = isMine ? version : null;
  }, [isMine]);
  function cancel(): void {
    asked.current = null;
    step("cancel");
  }
  return asker === null ? null : (
    <Dialog
      title={
        isMine ? t("Waiting for {name}…", { name }) : t("{name} asks to take a move back", { name })
      }
      onClose={cancel}
    >
      <div class="buttons">
        <button type="button" class="button" data-does="refuse" onClick={cancel}>
          {isMine ? t("Withdraw") : t("Play on")}
        </button>
        {!isMine && (
          <button
            type="button"
            class="button primary"
            data-does="agree"
            onClick={() => step("agree")}
          >
            {t("Allow it")}
          </button>
        )}
      </div>
    </Dialog>
  );
}
