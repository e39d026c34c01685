import type { State } from "./types";

/** A later state, less what was told with the version that is `known`. */
export const since = (known: number, state: State): State =>
  state.reset !== null && state.reset > known
    ? state
    : { ...state, reset: null, events: state.events.filter(({ version }) => version > known) };
