import { signal } from "@preact/signals";

const STROKES = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  log: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h4",
  zoom: "M10 4a6 6 0 100 12 6 6 0 000-12zM15 15l5 5M7.5 10h5M10 7.5v5",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sword: "M20 4L9 15M20 4v4L11 17M20 4h-4L7 13M5 12l7 7M8 16l-4 4",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z",
  hourglass: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
  flame: "M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-3 2-4 3-6 2 1 3-2 3-6z",
  spark: "M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  alert: "M12 4v10M12 19v1",
  speech: "M4 5h16v11H11l-5 4v-4H4z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  tick: "M5 13l4 4L19 7",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v6M14 11v6",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 010 6M18.5 6.5a8 8 0 010 11",
  bolt: "M13 2L5 14h6l-1 8 9-13h-6z",
  gate: "M3 5c6 2 12 2 18 0M5 11h14M8 7v14M16 7v14",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  cards: "M9 3h11v15H9zM9 7H4v14h11v-3",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  brush: "M20 3l-9 10M11 13c-4-1-4 5-8 6 4 3 11 1 10-4z",
  puzzle: "M4 8h5a3 3 0 116 0h5v4a3 3 0 100 5v3H4z",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c0-8 16-8 16 0",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  heart: "M12 20C5 15 3 12 3 9a4.5 4.5 0 019-1 4.5 4.5 0 019 1c0 3-2 6-9 11z",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

const outlines = signal<Record<string, string>>({});
let asked = false;

/** Emblems are fetched only once one is needed. */
export function outlineOf(name?: string): string | undefined {
  if (name && Object.hasOwn(outlines.value, name)) return outlines.value[name];
  if (!name || asked) return;
  asked = true;
  import("generated:emblems").then(
    (every) => (outlines.value = every.default),
    () => (asked = false),
  );
}

export function Emblem({ name }: { name: string }) {
  return (
    <svg class="emblem" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outlineOf(name)} />
    </svg>
  );
}
