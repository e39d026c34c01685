// Taking a move back and asking for a hint. Either marks the game as helped.

import { useSignal } from "@preact/signals";
import { t } from "../text/language";
import { Confirm } from "../ui/Confirm";
import { IconButton } from "../ui/controls";
import type { PlayerInput } from "./input";
import type { GameSession } from "./session";

/** A daily's result is shared and can't be earned again, so there a `question` comes first. */
export function useHelp(session: GameSession, input: PlayerInput, isSettled: boolean) {
  const hasAgreed = useSignal(session.setting.opponent !== "daily");
  const wanted = useSignal<(() => void) | null>(null);
  const ask = (help: () => void) => () => {
    if (hasAgreed.value) help();
    else wanted.value = help;
  };
  async function agree(): Promise<void> {
    hasAgreed.value = true;
    wanted.value?.();
  }
  const buttons = session.setting.allows_help && !session.state.value.view.result && (
    <>
      <IconButton
        icon="undo"
        label={t("Take back my move")}
        hotkey="KeyU"
        onClick={ask(() => session.takeBack())}
      />
      <IconButton
        icon="hint"
        label={t("Hint")}
        hotkey="KeyH"
        idle={!isSettled}
        onClick={ask(() => input.askForHint())}
      />
    </>
  );
  const question = wanted.value && (
    <Confirm
      title={t("Use help in the daily?")}
      yes={t("Use help")}
      no={t("Play on my own")}
      onConfirm={agree}
      onClose={() => (wanted.value = null)}
    >
      <p>{t("Your result will then say that you had help.")}</p>
    </Confirm>
  );
  return { buttons, question };
}
