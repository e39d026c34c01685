import { backend } from "../backend";
import { t } from "../text/language";

export const gamesAreNotKept = () =>
  t(
    "This browser's storage is blocked or full. You can play, but new moves won't be kept once you close this tab.",
  );

export const NotKeptWarning = () =>
  backend.isKeepingGames ? null : <p class="caution">{gamesAreNotKept()}</p>;
