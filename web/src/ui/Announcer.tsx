// What a screen reader hears. Each sentence is added once and never changed, so it is read once.

import { signal } from "@preact/signals";

const KEPT = 40;

const said = signal<readonly { key: number; text: string }[]>([]);
let count = 0;

export function announce(text: string): void {
  if (text) said.value = [...said.peek().slice(1 - KEPT), { key: ++count, text }];
}

export function forgetAnnouncements(): void {
  said.value = [];
}

export function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      {said.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
