// Looking for a quick match. It goes on behind other screens, and after a reload.

import { effect, signal } from "@preact/signals";
import { backend } from "../backend";
import type { MatchTerms } from "../backend/backend";
import type { BackendError } from "../backend/errors";
import { go, goInstead, route } from "../route";
import { play } from "../sound";
import { storedSignal } from "../storage";
import { t } from "../text/language";

const POLL_SECONDS = 25;
const LEAST_PAUSE = 1500;
const LAPSES_AFTER = 30_000; // when the server drops a request that is no longer repeated
const IN_TAB = "samurai:search";

interface Search {
  deck: string | null;
  since: number;
}

export const chosenTerms = storedSignal<MatchTerms>("match", { pace: "quick", deck: null });
export const search = signal<Search | null>(null);
/** A game that was found while the player was at another screen. */
export const found = signal<string | null>(null);
/** What the player should know about the search, such as why it has stopped. */
export const remark = signal("");

// The player may reach the table by another way than the call.
effect(() => {
  if (found.value && route.value[0] === "game" && route.value[1] === found.value)
    found.value = null;
});

let running = new AbortController();

function setSearch(next: Search | null): void {
  running.abort();
  search.value = next;
  try {
    sessionStorage.setItem(IN_TAB, JSON.stringify(next));
  } catch {} // with site data blocked, a reload ends it
  running = new AbortController();
  if (next) keepAsking(next.deck, running.signal);
}

async function keepAsking(deck: string | null, signal: AbortSignal): Promise<void> {
  let trouble = "";
  while (!signal.aborted) {
    const pause = new Promise((done) => setTimeout(done, LEAST_PAUSE));
    try {
      // After a failure, a short request shows soon that all is well again.
      const id = await backend.matches.ask(
        { pace: "quick", deck },
        trouble ? 0 : POLL_SECONDS,
        signal,
      );
      if (id && !signal.aborted) return arrive(id);
      if (trouble) remark.value = trouble = "";
    } catch (error) {
      if (signal.aborted) return;
      const { isTemporary, code, message } = error as BackendError;
      const isFinal = !isTemporary || code === "no-shows";
      remark.value = trouble = isFinal ? message : `${message} ${t("Trying again…")}`;
      if (isFinal) return setSearch(null);
    }
    await pause;
  }
}

function arrive(id: string): void {
  setSearch(null);
  remark.value = "";
  play("turn");
  if (route.value[0] === "match") goInstead("game", id);
  else found.value = id;
}

export function beginSearch(deck: string | null): void {
  remark.value = "";
  setSearch({ deck, since: Date.now() });
}

export function resumeSearch(): void {
  try {
    const earlier = JSON.parse(sessionStorage.getItem(IN_TAB) ?? "null");
    if (earlier) setSearch(earlier);
  } catch {}
}

export async function leaveQueue(): Promise<void> {
  setSearch(null);
  [found.value, remark.value] = [null, ""];
  await tellOfLeaving(running.signal, performance.now() + LAPSES_AFTER);
}

/** It is repeated in the background, or a stranger could be paired with someone who has gone. */
async function tellOfLeaving(signal: AbortSignal, until: number): Promise<void> {
  const failure = await backend.matches.leave("quick").then(
    () => null,
    (error: BackendError) => error,
  );
  if (signal.aborted) return;
  const again = failure?.isTemporary && performance.now() < until;
  remark.value = again ? `${failure.message} ${t("Trying again…")}` : "";
  if (again) setTimeout(() => signal.aborted || tellOfLeaving(signal, until), LEAST_PAUSE);
}

export const youMissedIt = () => t("The match was cancelled before you came to the table.");

/** A quick match was cancelled, because a player didn't come. */
export function afterNoShow(wasMine: boolean): void {
  if (!wasMine) beginSearch(chosenTerms.value.deck);
  remark.value = wasMine
    ? youMissedIt()
    : t("Your opponent didn't come. You have lost nothing, and kept your place.");
  goInstead("match");
}

/** From one tap, with the terms that were chosen last. */
export async function findOpponent(): Promise<void> {
  const terms = chosenTerms.value;
  if (terms.pace === "quick" && !search.value) beginSearch(terms.deck);
  const id = terms.pace === "slow" && (await backend.matches.ask(terms, 1));
  if (id) go("game", id);
  else go("match");
}
