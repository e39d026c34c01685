import { language, sound, speed, themeChoice } from "../settings";
import { t } from "../text/language";
import { Icon, type IconName } from "./Icon";

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** The code of the key that presses it at the table. */
  hotkey?: string;
  idle?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, hotkey, idle, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      data-hotkey={hotkey}
      aria-disabled={idle || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

/** It names the other language, in that language. */
export function LanguageButton() {
  const other = language.value === "fa" ? "en" : "fa";
  return (
    <button type="button" class="language" lang={other} onClick={() => (language.value = other)}>
      {other === "fa" ? "فارسی" : "English"}
    </button>
  );
}

export function SoundButton() {
  return (
    <IconButton
      icon={sound.value ? "sound" : "mute"}
      label={sound.value ? t("Turn the sound off") : t("Turn the sound on")}
      onClick={() => (sound.value = !sound.value)}
    />
  );
}

interface ChoiceProps<Value> {
  title: string;
  about?: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  onChange(value: Value): void;
}

export function Choice<Value>({ title, about, value, options, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset class="choice">
      <legend>{title}</legend>
      <div class="options">
        {options.map(([option, label]) => (
          <label key={`${option}`}>
            <input
              type="radio"
              name={title}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label}
          </label>
        ))}
      </div>
      {about && <p>{about}</p>}
    </fieldset>
  );
}

export function Preferences() {
  return (
    <>
      <Choice
        title={t("Theme")}
        value={themeChoice.value}
        options={
          [
            ["auto", t("Automatic")],
            ["light", t("Light")],
            ["dark", t("Dark")],
          ] as const
        }
        onChange={(value) => (themeChoice.value = value)}
      />
      <Choice
        title={t("Sound")}
        value={sound.value}
        options={
          [
            [true, t("On")],
            [false, t("Off")],
          ] as const
        }
        onChange={(value) => (sound.value = value)}
      />
      <Choice
        title={t("Speed")}
        value={speed.value}
        options={
          [
            ["slow", t("Slow")],
            ["normal", t("Normal")],
            ["fast", t("Fast")],
          ] as const
        }
        onChange={(value) => (speed.value = value)}
      />
    </>
  );
}
