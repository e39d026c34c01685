import { effect, signal } from "@preact/signals";
import { keysUnder, storedSignal, writeStored } from "./storage";

export type Language = "en" | "fa";

const spoken = navigator.languages.find((tag) => /^(en|fa|prs)\b/.test(tag)) ?? "en";

export const language = storedSignal<Language>("language", spoken.startsWith("en") ? "en" : "fa");
export const themeChoice = storedSignal<"auto" | "light" | "dark">("theme", "auto");
export const sound = storedSignal("sound", true);
export const speed = storedSignal<"slow" | "normal" | "fast">("speed", "normal");

// The `samurai` command's address names a language and no screen. A friend's link names both, and
// speaks only for a browser that has never been here.
const linked = new URLSearchParams(location.search).get("lang");
if (linked === "en" || linked === "fa") {
  if (!location.hash || !keysUnder("").length) {
    language.value = linked;
    writeStored("language", linked);
  }
  history.replaceState(history.state, "", location.pathname + location.hash);
}

function watch(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

const prefersDark = watch("(prefers-color-scheme: dark)");
export const reducedMotion = watch("(prefers-reduced-motion: reduce)");
export const hasSidePanel = watch("(min-width: 62em) and (min-height: 36em)");

export const theme = signal<"light" | "dark">("light");
effect(() => {
  const system = prefersDark.value ? "dark" : "light";
  theme.value = themeChoice.value === "auto" ? system : themeChoice.value;
});
