import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Copies, Face, Pool } from "../backend/types";
import { CardFace } from "../cards/Card";
import { CardList } from "../cards/CardList";
import { cardCount, nameOf, paragraphsOf, spoken } from "../cards/deck";
import { digits, inLanguage, t } from "../text/language";
import { Dialog } from "../ui/Dialog";
import { facesIn } from "./pool";

export function DeckCards({ pool, cards }: { pool: Pool; cards: Copies }) {
  return (
    <CardList faces={facesIn(pool, cards)} caption={(face) => cardCount(cards[face.id] ?? 0)} />
  );
}

/** How many cards there are of each cost. */
export function CostChart({ pool, cards }: { pool: Pool; cards: Copies }) {
  const counts = Array.from(
    { length: Math.max(...pool.cards.map(({ face }) => face.cost)) + 1 },
    (_, cost) =>
      facesIn(pool, cards).reduce(
        (sum, face) => sum + (face.cost === cost ? (cards[face.id] ?? 0) : 0),
        0,
      ),
  );
  const label = counts.map((count, cost) => t("Cost {cost}: {count}", { cost, count })).join(". ");
  return (
    <span class="cost-chart" role="img" aria-label={label}>
      {counts.map((count, cost) => (
        <span key={cost} style={{ "--share": count / Math.max(...counts, 6) }}>
          <small>{digits(count)}</small>
          <b>{digits(cost)}</b>
        </span>
      ))}
    </span>
  );
}

function CardExplained({ face }: { face: Face }) {
  return (
    <div class="explained">
      <span class="card" role="img" aria-label={`${nameOf(face)}. ${inLanguage(face.numbers)}`}>
        <CardFace face={face} />
      </span>
      <div>
        {paragraphsOf(face).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {face.flavour && <p class="aside">{inLanguage(face.flavour)}</p>}
      </div>
    </div>
  );
}

/** A tap on it tells all about it. `children` go under that. */
export function ReadableCard({ face, children }: { face: Face; children?: ComponentChildren }) {
  const isOpen = useSignal(false);
  return (
    <>
      <button type="button" class="card" onClick={() => (isOpen.value = true)}>
        <span class="unseen">{spoken(face)}</span> <CardFace face={face} />
      </button>
      {isOpen.value && (
        <Dialog title={nameOf(face)} onClose={() => (isOpen.value = false)}>
          <CardExplained face={face} />
          {children}
        </Dialog>
      )}
    </>
  );
}
