// What only the app has to say, over whatever screen is open.

import { useSignal } from "@preact/signals";
import { isAwaited, status } from "../backend/worker/client";
import { gamesAreNotKept } from "../games/NotKeptWarning";
import { route } from "../route";
import { percent, t } from "../text/language";
import { Toast } from "../ui/Toast";
import { InstallHint } from "./InstallHint";
import { isAtHome, worksOffline } from "./updates";

export function Notices() {
  const { download, isReady, isKeeping } = status.value;
  const wasWarned = useSignal(false);
  if (download)
    return (
      <Toast look="progress">
        <label>
          {download.isCut
            ? t("No connection. It will carry on from here.")
            : t("Downloading the game, just once: {share}", {
                share: percent(download.share, true),
              })}
          <progress value={download.share} />
        </label>
      </Toast>
    );
  if (!isReady && isAwaited.value)
    return <Toast look="progress late">{t("Starting the game…")}</Toast>;
  if (!isKeeping && !wasWarned.value && route.value[0] === "game")
    return (
      <Toast look="not-kept" onClose={() => (wasWarned.value = true)}>
        {gamesAreNotKept()}
      </Toast>
    );
  return isAtHome() && worksOffline.value ? <InstallHint /> : null;
}
