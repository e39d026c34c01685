// The screen is named in the fragment, so the page works under any path.

import { signal } from "@preact/signals";

const read = () => location.hash.replace(/^#\/?/, "").split("/").map(encodeURIComponent);

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

export function go(...parts: string[]): void {
  location.hash = `#/${parts.join("/")}`;
}

/** Leaves no step in the history to go back to. */
export function goInstead(...parts: string[]): void {
  location.replace(`#/${parts.join("/")}`);
}
