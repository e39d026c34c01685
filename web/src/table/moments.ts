// The moments of a game. Each has a sound, a vibration, and a motion that moments.css draws.

import { reducedMotion } from "../settings";
import { play, type Sound, vibrate } from "../sound";

interface Moment {
  sound?: Sound;
  /** Milliseconds on and off. */
  vibration?: number[];
  milliseconds: number;
  /** How many small things fly. */
  particles?: number;
}

const MOMENTS = {
  turn: { sound: "turn", milliseconds: 1100 },
  reveal: { sound: "reveal", vibration: [12], milliseconds: 650 },
  stroke: { sound: "slash", vibration: [25], milliseconds: 420 },
  fall: { sound: "fall", vibration: [15, 40, 45], milliseconds: 600, particles: 9 },
  ambush: { sound: "ambush", vibration: [40, 30, 40, 30, 90], milliseconds: 1100, particles: 8 },
  blow: { sound: "strike", vibration: [70], milliseconds: 550, particles: 8 },
  points: { milliseconds: 1000 },
  victory: { sound: "win", vibration: [60, 50, 60, 50, 180], milliseconds: 2000, particles: 16 },
  defeat: { sound: "lose", vibration: [260], milliseconds: 2000, particles: 10 },
} satisfies Record<string, Moment>;

/** `scaled` gives a time at the table's pace. */
export function showMoment(
  name: keyof typeof MOMENTS,
  at: Element | null,
  scaled: (milliseconds: number) => number,
  text = "",
): void {
  const { sound, vibration, milliseconds, particles = 0 }: Moment = MOMENTS[name];
  if (sound) play(sound);
  if (vibration) vibrate(vibration);
  const [layer, duration] = [document.querySelector(".moments"), scaled(milliseconds)];
  if (!layer || !at || reducedMotion.peek() || duration < 150) return;
  const { x, y, width, height } = at.getBoundingClientRect();
  const element = styled("span", {
    left: `${x + width / 2}px`,
    top: `${y + height / 2}px`,
    "--size": `${height}px`,
    "--time": `${duration}ms`,
  });
  element.className = `moment ${name}`;
  if (text) element.appendChild(document.createElement("b")).textContent = text;
  for (let index = 0; index < particles; index++)
    element.append(
      styled("i", { "--share": `${index / particles}`, "--luck": `${Math.random()}` }),
    );
  layer.append(element);
  setTimeout(() => element.remove(), duration);
}

function styled(tag: string, style: Record<string, string>): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  return element;
}
