import type { NewGame } from "../backend/types";
import { language } from "../settings";
import { digits, t } from "../text/language";

export const CLOCKS: Record<string, NewGame["clock"]> = {
  none: null,
  quick: { bank: 180, increment: 5 },
  calm: { bank: 600, increment: 15 },
  slow: { bank: 24 * 3600, increment: 0, per_turn: true },
};

export function aboutClock(clock: NewGame["clock"]): string {
  if (!clock) return t("No clock: the game can last for days.");
  if (clock.per_turn)
    return t("{wait} for each turn.", { wait: asWait(clock.bank, language.value) });
  const minutes = Math.round(clock.bank / 6) / 10;
  return t("{minutes} minutes each, and {seconds} more seconds a turn.", {
    minutes,
    seconds: clock.increment,
  });
}

export function asTime(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole > 3600) return t("{hours} h", { hours: Math.floor(whole / 3600) });
  return `${digits(Math.floor(whole / 60))}:${digits(Math.floor((whole % 60) / 10))}${digits(whole % 10)}`;
}

export function asWait(seconds: number, locale: string): string {
  const [unit, size] = (
    [
      ["day", 86_400],
      ["hour", 3600],
      ["minute", 60],
    ] as const
  ).find(([, each]) => seconds >= each) ?? ["second", 1];
  return new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" }).format(
    Math.round(seconds / size),
  );
}
