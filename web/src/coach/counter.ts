// The card counter's odds, in words.

import { at, type Face } from "../backend/types";
import type { Scene } from "../table/scene";
import type { CardSpot } from "../table/spot";
import { digits, percent, t } from "../text/language";

/** Only while they are of the very table that is shown. */
function currentOdds({ odds, state, busy }: Scene) {
  return odds.value?.version === state.value.version && busy.value !== "showing"
    ? odds.value
    : undefined;
}

/** What one of the opponent's face-down cards may be, the likeliest first. */
export function oddsFor({ seat, piece }: CardSpot, scene: Scene): [string, number][] {
  if (piece.card) return [];
  const { reserve, placed } = at(scene.board.value.sides, seat);
  const slot = [...reserve, ...placed].findIndex(({ key }) => key === piece.key);
  return Object.entries(currentOdds(scene)?.face_down[slot] ?? {}).sort((a, b) => b[1] - a[1]);
}

export function aboutTheirCopies({ id }: Face, scene: Scene): string | undefined {
  const odds = currentOdds(scene);
  if (!odds) return;
  const [copies, held] = [odds.deck[id] ?? 0, odds.holds[id] ?? 0];
  return t("{copies} in the deck, {chance} in hand", {
    copies: digits(Math.round(copies * 10) / 10),
    chance: percent(held, true),
  });
}
