/** When whatever had the focus leaves the page, it goes to the screen's own starting place. */
export function neverLoseFocus(): void {
  const rescue = () => {
    if (document.activeElement !== document.body) return;
    const places = ["dialog[open]", "[data-focus-home]"];
    const [place] = places.flatMap(
      (selector) => document.querySelector<HTMLElement>(selector) ?? [],
    );
    place?.focus({ preventScroll: true });
  };
  new MutationObserver(rescue).observe(document.body, { childList: true, subtree: true });
  // Tab passes through the body on its way round the page, and must be let through.
  addEventListener("keydown", ({ key }) => key === "Tab" || key === "Shift" || rescue(), true);
}
