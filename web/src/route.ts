// The screen is named in the fragment, so the page works under any path.

import { signal } from "@preact/signals";
import { entry, noteInEntry } from "./history-entry";

const ESCAPE_OR_MARK = /%[0-9a-f]{2}|\p{Cf}/giu;

/** Messengers leave punctuation and direction marks on a link. No part of ours has any. */
const clean = (part: string) =>
  /^[\w-]*/.exec(part.replace(ESCAPE_OR_MARK, (found) => (found === "%20" ? " " : "")))?.[0] ?? "";

const read = () => location.hash.replace(/^#\/?/, "").split("/").map(clean);

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

export function go(...parts: string[]): void {
  location.hash = `#/${parts.join("/")}`;
}

/** Leaves no step in the history to go back to. */
export function goInstead(...parts: string[]): void {
  if (entry().dialog === "over") replaced = location.hash;
  location.replace(`#/${parts.join("/")}`);
}

// A screen's dialogs share one more history entry. It stays when they close, because removing an
// entry takes a while and would race with the next navigation. Back then passes over it.
const dialogs: (() => void)[] = [];
let over = entry().dialog === "over" ? location.hash : undefined;
let replaced: string | undefined;

function addDialogEntry(): void {
  if (entry().dialog === "over") return;
  noteInEntry({ dialog: "under" });
  history.pushState({ ...entry(), dialog: "over" }, "");
  over = location.hash;
}

addEventListener("popstate", () => {
  const { dialog } = entry();
  const cameFromOver = dialog === "under" && [over, replaced].includes(location.hash);
  over = dialog === "over" ? location.hash : undefined;
  if (!cameFromOver) return;
  const close = location.hash === replaced ? undefined : dialogs.pop();
  replaced = undefined;
  if (!close) return history.back();
  close();
  if (dialogs.length) addDialogEntry();
});

/** Back calls `close`, until the function that this gives is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  addDialogEntry();
  return () => void (dialogs.includes(close) && dialogs.splice(dialogs.indexOf(close), 1));
}
