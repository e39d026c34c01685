// What is noted in the tab's current history entry. It outlasts a reload, with no storage.

interface Entry {
  /** The entry that Back leaves to close a dialog, and the one that it comes to. */
  dialog?: "over" | "under";
  /** A new screen begins at its top, and Back leaves the place to the browser. */
  isSeen?: boolean;
  /** The app's worker whose files were gone. If a reload brought no newer one, another won't. */
  outdated?: string;
  replayMove?: number;
  unstored?: [key: string, value: unknown][];
}

export const entry = (): Entry => history.state ?? {};

export function noteInEntry(change: Entry): void {
  try {
    history.replaceState({ ...entry(), ...change }, "");
  } catch {} // Safari refuses very frequent changes
}
