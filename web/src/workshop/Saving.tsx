import { useSignal } from "@preact/signals";
import { CHANGED_ELSEWHERE } from "../backend/backend";
import { noStorage } from "../backend/browser-sets";
import type { BackendError } from "../backend/errors";
import type { SetData } from "../backend/types";
import { setName } from "../home/card-sets";
import { go } from "../route";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Problem } from "../ui/Problem";
import { LONGEST_NAME } from "./fields";
import {
  begin,
  discardDraft,
  drafts,
  draftsAreLost,
  loadSavedSets,
  save,
  saved,
  withUnusedName,
} from "./saved-sets";

export function Saving({ id, set, isPlayable }: { id: string; set: SetData; isPlayable: boolean }) {
  const { attempt, problem } = useAttempt();
  const asking = useSignal(false);
  const conflict = useSignal(false);
  const isDraft = id in drafts.value;
  const state = isDraft ? t("Not saved yet.") : t("Saved.");

  async function saveInPlace(): Promise<void> {
    try {
      await save(id, set);
    } catch (error) {
      conflict.value = (error as BackendError).status === CHANGED_ELSEWHERE;
      if (conflict.value) await loadSavedSets();
      throw error;
    }
  }

  async function saveAsCopy(): Promise<void> {
    const ending = ` (${t("copy")})`;
    const name = [...setName(set)].slice(0, LONGEST_NAME - ending.length).join("") + ending;
    const copy = withUnusedName({ ...set, name });
    const copyId = begin(copy);
    await save(copyId, copy).catch((error) => {
      discardDraft(copyId);
      throw error;
    });
    discardDraft(id);
    conflict.value = false;
    go("workshop", copyId);
  }

  return (
    <div class="saving">
      <p role="status" class={isPlayable ? "" : "problem"}>
        {isPlayable ? state : t("Fix the problems marked below to save or use this set.")}
      </p>
      <Problem text={problem.value || (draftsAreLost.value ? noStorage() : "")} />
      {isDraft && isPlayable && (
        <button
          type="button"
          class="button primary"
          data-does={conflict.value ? "save-copy" : "save"}
          onClick={() => attempt(conflict.value ? saveAsCopy : saveInPlace)}
        >
          {conflict.value ? t("Keep both: save mine as a copy") : t("Save")}
        </button>
      )}
      {isDraft && id in saved.value && (
        <button
          type="button"
          class="link"
          data-does="discard"
          onBlur={() => (asking.value = false)}
          onClick={() => {
            if (asking.value) {
              discardDraft(id);
              [conflict.value, problem.value] = [false, ""];
            }
            asking.value = !asking.value;
          }}
        >
          {asking.value ? t("Tap again to lose them") : t("Discard my changes")}
        </button>
      )}
    </div>
  );
}
