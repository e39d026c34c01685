import { at } from "../api/types";
import { CardBack, CardFace } from "../cards/Card";
import { digits, t, tn } from "../text/language";
import type { Zone } from "./board";
import { useTable } from "./context";
import type { Step } from "./steps/step";
import { TableCard } from "./TableCard";

// Past these counts a row scrolls, rather than shrink its cards below a fingertip.
const ROOM = { field: 7, rear: 5, hand: 8 };
const MOST_BACKS = 8;

interface RowProps {
  row: keyof typeof ROOM;
  seat: number;
  zones: Zone[];
  label: string;
  step?: Step;
}

export function Row({ row, seat, zones, label, step }: RowProps) {
  const { sitting } = useTable();
  const camp = at(sitting.board.value.camps, seat);
  const spots = zones.flatMap((zone) => camp[zone].map((piece) => ({ zone, seat, piece })));
  if (row === "hand")
    spots.sort((a, b) => sitting.deck.rank(a.piece.card) - sitting.deck.rank(b.piece.card));
  const look = `row ${row} ${spots.length > 6 ? "many" : ""} ${spots.length > ROOM[row] ? "crowded" : ""}`;
  return (
    <section
      class={look}
      aria-label={t("{name}: {zone}", { name: sitting.nameOf(seat), zone: label })}
    >
      {spots.map((spot) => (
        <TableCard key={spot.piece.key} spot={spot} mark={step?.mark(spot)} />
      ))}
      {!spots.length && (
        <span class="vacant">
          {row === "hand" ? t("Empty hand: a fresh one comes next turn") : label}
        </span>
      )}
    </section>
  );
}

export function Camp({ seat, step }: { seat: number; step?: Step }) {
  const { sitting } = useTable();
  const own = seat === sitting.board.value.viewer;
  return (
    <div class={own ? "camp mine" : "camp theirs"}>
      <Row row="field" seat={seat} zones={["field"]} label={t("Field")} step={step} />
      <Row
        row="rear"
        seat={seat}
        zones={["specials", "reserve", "placed"]}
        label={t("Reserve")}
        step={step}
      />
      <Piles seat={seat} />
    </div>
  );
}

function Piles({ seat }: { seat: number }) {
  const { sitting, open } = useTable();
  const { deck, discards } = at(sitting.board.value.camps, seat);
  const label = (zone: string, count: number) =>
    tn("{name}: {zone}, {count} card", "{name}: {zone}, {count} cards", count, {
      name: sitting.nameOf(seat),
      zone,
    });
  return (
    <div class="piles">
      <button
        type="button"
        class="pile"
        id={`deck-${seat}`}
        title={t("Deck")}
        aria-label={label(t("Deck"), deck)}
        onClick={() => open({ kind: "deck", seat })}
      >
        {deck > 0 && (
          <span class="card">
            <CardBack />
          </span>
        )}
        <span class="count">{digits(deck)}</span>
      </button>
      <button
        type="button"
        class="pile discards"
        title={t("Discards")}
        aria-label={label(t("Discards"), discards.length)}
        onClick={() => open({ kind: "discards", seat })}
      >
        {discards.slice(-3).map(({ key, card }) => (
          <span class="card" key={key} data-key={key}>
            <CardFace face={sitting.deck.face(card ?? "")} />
          </span>
        ))}
        <span class="count">{digits(discards.length)}</span>
      </button>
    </div>
  );
}

export function HiddenHand({ seat }: { seat: number }) {
  const { sitting } = useTable();
  const { hand } = at(sitting.board.value.camps, seat);
  return (
    <span class="hidden-hand">
      <span class="backs">
        {hand.slice(-MOST_BACKS).map(({ key }) => (
          <span class="card" key={key} data-key={key} data-drawn-from={`deck-${seat}`}>
            <CardBack />
          </span>
        ))}
      </span>
      {hand.length ? t("{count} in hand", { count: hand.length }) : t("Empty hand")}
    </span>
  );
}
