// Sizes at which a card's name and text fit, without breaking a word.

import { signal } from "@preact/signals";

const SIZE = 100;
const FONT = `750 ${SIZE}px Vazirmatn, system-ui, sans-serif`;

const ruler = document.createElement("canvas").getContext("2d");
const fontsLoaded = signal(0);
document.fonts.addEventListener("loadingdone", () => fontsLoaded.value++);

function ems(text: string): number {
  if (!ruler) return text.length * 0.6;
  ruler.font = FONT;
  return ruler.measureText(text).width / SIZE;
}

const SOFT_HYPHEN = "\u00ad";

/** A long Latin word may break on a card that would otherwise print it too small to read. */
export const breakable = (name: string) =>
  name.replace(/[A-Za-z]{9,}/g, (word) => {
    // Before the consonant that begins a syllable, as near to the middle as there is one.
    const distance = (at: number) => Math.abs(at - word.length / 2 - 0.1);
    const starts = [...word.matchAll(/(?:[cst]h|[^aeiouy])[aeiouy]/g)];
    const [at = Math.ceil(word.length / 2)] = starts
      .map(({ index }) => index)
      .filter((each) => each > 2 && each < word.length - 2)
      .sort((a, b) => distance(a) - distance(b));
    return word.slice(0, at) + SOFT_HYPHEN + word.slice(at);
  });

/** In ems: on one line, wrapped between words, and broken within them. */
export function widthsOf(name: string): Record<string, number> {
  void fontsLoaded.value;
  const line = ems(name);
  const widest = (text: string) => Math.max(line / 2.4, ...text.split(" ").map(ems));
  const broken = breakable(name).replaceAll(SOFT_HYPHEN, "- ");
  return { "--line": line, "--wrapped": widest(name), "--broken": widest(broken) };
}

/** In hundredths of the card's width: the largest type in which this text leaves the name in sight. */
export const textSize = (text: string, paragraphs: number) =>
  88 / Math.sqrt(text.length + 12 * paragraphs + 1);
