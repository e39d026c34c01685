// Dragging a card onto the table, or an arrow from a samurai to its target. It knows no rules.

import { signal } from "@preact/signals";
import type { CardSpot, Spot } from "./spot";

const SLOP = 14; // pixels that a tap may stray
const LEAST_WAY = 40; // pixels to a drop, so that a slip plays nothing
const REACH = 10; // pixels around a target

export type Point = { x: number; y: number };
/** The `table` is wherever a dragged card may be let go. */
type DropTarget = Spot | "table";

export interface DragHandlers {
  /** Whether it is now the chosen card. */
  pickUp(spot: CardSpot): boolean;
  /** With no target, it is put back. */
  drop(spot: CardSpot, target?: DropTarget): void;
}

export const dragged = signal<{ spot: CardSpot; from: Point } | null>(null);
export const pointer = signal<Point>({ x: 0, y: 0 });
export const hovered = signal<DropTarget | undefined>(undefined);
/** The spot that each card's element shows. */
export const spots = new WeakMap<Element, Spot>();

const all = (selector: string) => [...document.querySelectorAll(`.table ${selector}`)];
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function isOver(element: Element, { x, y }: Point, reach = 0): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
}

function targetAt(point: Point, { zone }: CardSpot, source: Element, start: Point) {
  if (zone === "field") {
    const enemies = all(":is(.theirs .in-field, .race .shogun)");
    const under = [0, REACH].flatMap((reach) => enemies.filter((it) => isOver(it, point, reach)));
    return under[0] && spots.get(under[0]);
  }
  const isOnTable = all(":is(.board-side > .row, .race)").some((each) =>
    isOver(each, point, REACH),
  );
  const hasLeft =
    distance(point, start) > LEAST_WAY && !isOver(source.closest(".row") ?? source, point);
  return isOnTable && hasLeft ? "table" : undefined;
}

/** Follows a press until it ends. It becomes a drag once it has strayed too far for a tap. */
export function followPress(down: PointerEvent, spot: CardSpot, handlers: DragHandlers): void {
  if (!down.isPrimary || down.button) return;
  const source = down.currentTarget as Element;
  const start = { x: down.clientX, y: down.clientY };
  const ended = new AbortController();
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", hear: typeof move) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && hear(event), {
      signal: ended.signal,
    });

  function move({ clientX: x, clientY: y }: PointerEvent): void {
    if (!dragged.value) {
      if (distance({ x, y }, start) < SLOP) return;
      const box = source.getBoundingClientRect();
      if (!handlers.pickUp(spot)) {
        ended.abort();
        return;
      }
      dragged.value = { spot, from: { x: box.x + box.width / 2, y: box.y + box.height / 2 } };
    }
    pointer.value = { x, y };
    hovered.value = targetAt({ x, y }, spot, source, start);
  }

  function end(up: PointerEvent): void {
    ended.abort();
    if (!dragged.value) return;
    const target = up.type === "pointerup" ? hovered.value : undefined;
    [dragged.value, hovered.value] = [null, undefined];
    swallowClick();
    // Let go where it began, it was an unsteady tap, and the card stays chosen.
    if (target || !isOver(source, pointer.value)) handlers.drop(spot, target);
  }

  listen("pointermove", move);
  listen("pointerup", end);
  listen("pointercancel", end);
}

/** A mouse clicks at the end of a drag too. */
function swallowClick(): void {
  const swallow = (click: Event) => click.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
