// The keyboard at the table. Keys are known by where they are, so any layout works.

import type { Scene } from "./scene";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(`.table ${selector}`)];

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The nearest button that way on the screen, which is right in either direction of writing. */
function neighbour(from: Element, [wayX, wayY]: [number, number]): HTMLElement | undefined {
  const [fromX, fromY] = centre(from);
  const distances = all("button").flatMap((button) => {
    const [x, y] = centre(button);
    const ahead = (x - fromX) * wayX + (y - fromY) * wayY;
    const aside = Math.abs((x - fromX) * wayY + (y - fromY) * wayX);
    return ahead > 12 && (wayY || aside < 30) ? [{ button, distance: ahead + aside * 0.3 }] : [];
  });
  return distances.sort((a, b) => a.distance - b.distance)[0]?.button;
}

function press(button?: HTMLElement): void {
  button?.click();
}

export function onTableKey(event: KeyboardEvent, scene: Scene): void {
  const { code } = event;
  const focused = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || focused.matches("input")) return;
  if (scene.busy.value === "showing" && code !== "Tab") scene.pace.hurry();
  const arrow = ARROWS[code];
  const number = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  const [bound] = all(`[data-hotkey="${CSS.escape(code)}"]`);
  const scrolls = focused.matches(".scrolls") && arrow?.[1];
  if (scrolls || (event.repeat && !arrow)) return;
  if (bound) press(bound);
  else if (arrow) neighbour(focused, arrow)?.focus();
  else if (number) press(all(".card:is(.legal, .target)")[Number(number) - 1]);
  else if (code === "Enter" && !focused.matches("button, a")) press(all(".button.primary")[0]);
  else if (code === "KeyL") scene.open({ kind: "log" });
  else if (code === "KeyR") scene.open({ kind: "rules" });
  else if (code === "KeyZ") focused.dispatchEvent(new Event("contextmenu"));
  else return;
  event.preventDefault();
}
