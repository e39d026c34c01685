import persian from "generated:persian";
import type { Sentence } from "../backend/types";
import { language } from "../settings";

type Param = string | number | readonly string[];

const PERSIAN_NUMBERS = new Intl.NumberFormat("fa");
const isPersian = () => language.value === "fa";

export const digits = (value: number) => (isPersian() ? PERSIAN_NUMBERS.format(value) : `${value}`);

/** To one decimal place. */
export const decimal = (value: number) =>
  value.toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** Isolated, so that the sign stays on the left in a Persian sentence. */
export const plus = (value: number) =>
  isPersian() ? `\u2066+${digits(value)}\u2069` : `+${value}`;

/** Unless it is `exact`, only a sure thing is 100%, and nothing is hopeless. */
export function percent(chance: number, exact = false): string {
  const isSure = chance === 1 || (exact && chance === 0);
  const figure = digits(
    Math.round(100 * (isSure ? chance : Math.min(Math.max(chance, 0.01), 0.99))),
  );
  return isPersian() ? `\u2066${figure}٪\u2069` : `${figure}%`;
}

/** Persian, Arabic or Latin digits. */
export function typedNumber(text: string): number {
  const latin = text.replace(/[۰-۹٠-٩]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  const bare = latin.replace(/[\s\u200e\u200f]|[,٬](?=\d{3})/g, "");
  return /^\d+$/.test(bare) ? Number(bare) : Number.NaN;
}

export const asDate = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(isPersian() ? "fa-u-ca-persian" : "en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });

export const inLanguage = (words: Record<"en" | "fa", string>) => words[language.value];

export function bidiIsolated(text: string): string {
  const foreign = isPersian() ? /[A-Za-z0-9]/ : /[\u0590-\u08ff]/;
  return foreign.test(text) ? `\u2068${text}\u2069` : text;
}

/** A sentence of the backend's, with a name in place of each seat. */
export const inParts = (sentence: Sentence | null | undefined, nameOf: (seat: number) => string) =>
  (sentence?.[language.value] ?? [])
    .map((part) => (typeof part === "number" ? bidiIsolated(nameOf(part)) : part))
    .join("");

export const listed = (items: readonly string[]) => items.join(isPersian() ? "، " : ", ");

function say(param: Param | undefined): string {
  if (typeof param === "number") return digits(param);
  if (typeof param === "string") return bidiIsolated(param);
  const items = (param ?? []).map(bidiIsolated);
  const last = items.pop() ?? "";
  const others = listed(items);
  return others ? `${others} ${isPersian() ? "و" : "and"} ${last}` : last;
}

function fill(template: string, params: Record<string, Param>): string {
  return template.replace(/\{(\w+)\}/g, (_, name) => say(params[name]));
}

/** The message must be a plain literal, which is how the catalogue finds it. */
export function t(message: string, params: Record<string, Param> = {}): string {
  return fill((isPersian() && persian[message]) || message, params);
}

/** A Persian noun stays singular after any number, so one translation serves. */
export function tn(one: string, many: string, count: number, params: Record<string, Param> = {}) {
  return fill((isPersian() && persian[one]) || (count === 1 ? one : many), { count, ...params });
}
