import { isHosted } from "../online/site";
import { canStore } from "../storage";
import { t } from "../text/language";

export const StorageWarning = () =>
  canStore() ? null : (
    <p class="caution">
      {isHosted.value
        ? t(
            "This browser stores nothing, so your profile and its games last only as long as this tab. To keep them, make a recovery code under My profile.",
          )
        : t(
            "This browser stores nothing, so your seat lasts only as long as this tab. To keep it, save its private link: it is under Share, in the game's menu.",
          )}
    </p>
  );
