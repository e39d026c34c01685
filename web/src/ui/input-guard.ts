// Input that began before a control appeared doesn't act on it.
//
// Taps that follow each other quickly are one run: a double tap, hurrying, or a held finger. A
// control that comes under the finger during a run is held until the run ends. What is marked
// `data-needs-pause` is held wherever the taps fall. Enter and Space have runs too.

const PAUSE = 700; // milliseconds without input, which end a run
const RECENT = 1500; // milliseconds after a tap, in which the next may be on its way
const REACH = 24; // pixels
const CONTROLS = "a[href], button, input, label, select, summary, textarea";
const SCREENS = "dialog, .ending, main";

const all = (selector: string, within: ParentNode = document) => [
  ...within.querySelectorAll(selector),
];
const hold = (element: Element) => element.setAttribute("data-held", "");

function release(selector = ""): void {
  for (const element of all(`[data-held]${selector}`)) element.removeAttribute("data-held");
}

/** An open dialog counts too, since a tap beside it closes it. */
function controlsAt({ clientX: x, clientY: y }: MouseEvent): Element[] {
  const dialog = all("dialog[open]").at(-1);
  const near = all(CONTROLS, dialog).filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return x > left - REACH && x < right + REACH && y > top - REACH && y < bottom + REACH;
  });
  return dialog ? [dialog, ...near] : near;
}

function guardTaps(): void {
  let run: { tap: PointerEvent; known: Set<Element> } | undefined;
  let isPressed = false;
  let liftedAt = -RECENT;
  let timer = 0;
  const seen = new WeakSet<Element>();

  function endAfterAPause(): void {
    clearTimeout(timer);
    if (isPressed) return;
    timer = window.setTimeout(() => {
      run = undefined;
      release();
    }, PAUSE);
  }

  listen("pointerdown", (tap) => {
    const moved = run && Math.hypot(tap.clientX - run.tap.clientX, tap.clientY - run.tap.clientY);
    if (moved && moved > 2 * REACH) release(":not([data-needs-pause])");
    run = { tap, known: new Set(controlsAt(tap).filter((each) => !each.matches("[data-held]"))) };
    isPressed = true;
    clearTimeout(timer);
  });
  // A browser's own menu takes the pointer without a word, and leaves only the later events.
  for (const type of ["pointerup", "pointercancel", "pointermove"] as const)
    listen(type, ({ buttons }) => {
      if (!isPressed || (type === "pointermove" && buttons)) return;
      isPressed = false;
      liftedAt = performance.now();
      endAfterAPause();
    });
  // The style sheet keeps pointers off every other thing that is held.
  listen("click", (click) => {
    if ((click.target as Element).matches("dialog[data-held]")) swallow(click);
  });

  new MutationObserver(() => {
    for (const control of run ? controlsAt(run.tap) : [])
      if (!run?.known.has(control)) hold(control);
    for (const element of all("[data-needs-pause]").filter((each) => !seen.has(each))) {
      seen.add(element);
      if (!isPressed && performance.now() - liftedAt > RECENT) continue;
      hold(element);
      endAfterAPause();
    }
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["open"] });
}

function guardKeys(): void {
  let run: { screen: Element | null; time: number } | undefined;
  listen("keydown", (press) => {
    const { key, repeat, timeStamp: time } = press;
    const screen = (press.target as Element).closest(SCREENS);
    const isGoingOn = run && (repeat || time - run.time < PAUSE);
    if (key !== "Enter" && key !== " ") run = undefined;
    else if (run && isGoingOn && (screen !== run.screen || (repeat && key === "Enter"))) {
      run.time = time;
      swallow(press);
    } else run = { screen, time };
  });
}

function listen<Type extends keyof WindowEventMap>(
  type: Type,
  handle: (event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, (event) => event.isTrusted && handle(event), true);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function guardInput(): void {
  guardTaps();
  guardKeys();
}
