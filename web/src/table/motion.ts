// Cards glide from where they were to where they are now drawn.

import { reducedMotion } from "../settings";

const EASING = "cubic-bezier(0.25, 0.8, 0.3, 1)";

interface Before {
  box: DOMRect;
  hidden: boolean;
}

let before = new Map<string, Before>();
let duration = 0;

const pieces = () => [...document.querySelectorAll<HTMLElement>(".table [data-key]")];
const isHidden = (card: Element) => card.querySelector(".back") !== null;

export const pieceElement = (key: number) => document.querySelector(`.table [data-key="${key}"]`);
export const shogunElement = () => document.querySelector(".shogun");

function offset(from: DOMRect, to: DOMRect): [number, number] {
  return [
    from.x - to.x + (from.width - to.width) / 2,
    from.y - to.y + (from.height - to.height) / 2,
  ];
}

/** Call before the board changes, and `glide` once it is drawn again. */
export function rememberPlaces(milliseconds: number): void {
  duration = reducedMotion.peek() ? 0 : milliseconds;
  const places = (duration ? pieces() : []).map((card): [string, Before] => [
    card.dataset.key ?? "",
    { box: card.getBoundingClientRect(), hidden: isHidden(card) },
  ]);
  before = new Map(places);
}

/** All is measured before anything is started, as each start would force another layout. */
export function glide(): void {
  if (!duration) return;
  for (const running of document.getAnimations()) if (running.id === "glide") running.cancel();
  const moves = pieces().map((card) => [card, startOf(card)] as const);
  for (const [card, transform] of moves) {
    if (!transform) continue;
    const frames = [{ transform }, { transform: "translate(0, 0) scale(1) rotateY(0deg)" }];
    card.animate(frames, { duration, easing: EASING, id: "glide" });
    // Apart, since a browser can leave an animation to the compositor only without `zIndex`.
    if (!card.matches(".in-hand")) card.animate({ zIndex: [5, 5] }, { duration, id: "glide" });
  }
  duration = 0;
}

/** The transform that puts a card where it was, if it has moved or turned over. */
function startOf(card: HTMLElement): string | undefined {
  const deck = card.dataset.drawnFrom && document.getElementById(card.dataset.drawnFrom);
  const was =
    before.get(card.dataset.key ?? "") ??
    (deck ? { box: deck.getBoundingClientRect(), hidden: isHidden(card) } : undefined);
  if (!was) return;
  const now = card.getBoundingClientRect();
  const [x, y] = offset(was.box, now);
  const scale = was.box.height / now.height;
  const turn = was.hidden === isHidden(card) ? 0 : 90;
  if (Math.hypot(x, y) < 1 && Math.abs(scale - 1) < 0.02 && !turn) return;
  return `translate(${x}px, ${y}px) scale(${scale}) rotateY(${turn}deg)`;
}

function animateElement(element: Element | null, frames: Keyframe[], milliseconds: number): void {
  if (!reducedMotion.peek())
    element?.animate(frames, { duration: milliseconds, easing: "ease-in-out" });
}

export function lunge(
  attacker: Element | null,
  target: Element | null,
  milliseconds: number,
  reach = 0.8,
): void {
  if (!attacker || !target) return;
  const [x, y] = offset(target.getBoundingClientRect(), attacker.getBoundingClientRect());
  const frames = [
    { translate: "0 0", zIndex: 6 },
    { translate: `${-x * 0.1}px ${-y * 0.1}px`, offset: 0.25 },
    { translate: `${x * reach}px ${y * reach}px`, offset: 0.5 },
    { translate: "0 0", zIndex: 6 },
  ];
  animateElement(attacker, frames, milliseconds);
}

export function shudder(element: Element | null, milliseconds: number): void {
  const frames = [0, -9, 8, -5, 3, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
  animateElement(element, frames, milliseconds);
}

export function pulse(element: Element | null, milliseconds: number): void {
  const lit = { scale: 1.25, filter: "drop-shadow(0 0 0.6rem gold)", zIndex: 6 };
  animateElement(
    element,
    [{ scale: 1, zIndex: 6 }, lit, lit, { scale: 1, zIndex: 6 }],
    milliseconds,
  );
}

export function fall(element: Element | null, milliseconds: number): void {
  const frames = [{ rotate: "0deg" }, { rotate: "70deg", translate: "20% 25%", opacity: 0.55 }];
  animateElement(element, frames, milliseconds);
}

/** The Shogun falls over, and another takes its place. */
export function topple(milliseconds: number): void {
  const frames = [
    { rotate: "0deg", translate: "0 0", opacity: 1 },
    { rotate: "-12deg", offset: 0.15 },
    { rotate: "95deg", translate: "60% 30%", opacity: 1, offset: 0.5 },
    { rotate: "95deg", translate: "60% 30%", opacity: 0, offset: 0.65 },
    { rotate: "0deg", translate: "0 -60%", opacity: 0, offset: 0.66 },
    { rotate: "0deg", translate: "0 0", opacity: 1 },
  ];
  animateElement(shogunElement(), frames, milliseconds);
}
