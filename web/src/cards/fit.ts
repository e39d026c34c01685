// How wide a name is, so that a card can size it to fit without breaking a word.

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

/** In ems: on one line, and wrapped on to a few. */
export function widthsOf(name: string): Record<string, number> {
  void fontsLoaded.value;
  const line = ems(name);
  return { "--line": line, "--wrapped": Math.max(line / 2.4, ...name.split(" ").map(ems)) };
}
