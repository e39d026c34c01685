import { remembered } from "../remembered";
import { t } from "../text/language";

export const nickname = remembered("nickname", "");

export function NicknameField() {
  return (
    <label class="labelled">
      {t("Your nickname, if you like")}
      <input
        class="text-field"
        name="nickname"
        dir="auto"
        maxLength={20}
        value={nickname.value}
        onInput={({ currentTarget }) => (nickname.value = currentTarget.value)}
      />
    </label>
  );
}
