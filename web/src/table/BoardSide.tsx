import { at } from "../backend/types";
import { CardBack, CardFace } from "../cards/Card";
import { digits, t, tn } from "../text/language";
import type { Zone } from "./board";
import { useTable } from "./context";
import type { CardSpot } from "./spot";
import { TableCard } from "./TableCard";

// Past these counts, copies are stacked and then the row scrolls: no card shrinks below a fingertip.
const ROOM = { field: 6, rear: 5, hand: 8 };
const MOST_BACKS = 8;

interface RowProps {
  row: keyof typeof ROOM;
  seat: number;
  zones: Zone[];
  label: string;
  /** The kinds to choose among, each shown once. */
  offered?: (card: string | null) => boolean;
}

function stacked(spots: CardSpot[], stacking: boolean) {
  const stacks = new Map<string, { spot: CardSpot; copies: number }>();
  for (const spot of spots) {
    const { key, ...looks } = spot.piece;
    const likeness = stacking ? JSON.stringify([spot.zone, looks]) : `${key}`;
    const stack = stacks.get(likeness) ?? { spot, copies: 0 };
    stacks.set(likeness, { ...stack, copies: stack.copies + 1 });
  }
  return [...stacks.values()];
}

export function Row({ row, seat, zones, label, offered }: RowProps) {
  const { scene } = useTable();
  const side = at(scene.board.value.sides, seat);
  const spots = zones
    .flatMap((zone) => side[zone].map((piece) => ({ zone, seat, piece })))
    .filter(({ piece }) => offered?.(piece.card) ?? true);
  if (row === "hand")
    spots.sort((a, b) => scene.deck.rank(a.piece.card) - scene.deck.rank(b.piece.card));
  const stacks = stacked(spots, Boolean(offered) || (row !== "hand" && spots.length > ROOM[row]));
  const look = `row ${row} ${offered ? "choosing" : ""} ${seat === scene.board.value.viewer ? "" : "far"} ${stacks.length > 6 ? "many" : ""} ${stacks.length > ROOM[row] ? "crowded" : ""}`;
  return (
    <section
      class={look}
      aria-label={t("{name}: {zone}", { name: scene.nameOf(seat), zone: label })}
    >
      {stacks.map((stack) => (
        <TableCard key={stack.spot.piece.key} {...stack} />
      ))}
      {!spots.length && (
        <span class="vacant">
          {row === "hand" ? t("Empty hand: a fresh one comes next turn") : label}
        </span>
      )}
    </section>
  );
}

export function BoardSide({ seat }: { seat: number }) {
  const { scene } = useTable();
  const own = seat === scene.board.value.viewer;
  return (
    <div class={own ? "board-side mine" : "board-side theirs"}>
      <Row row="field" seat={seat} zones={["field"]} label={t("Field")} />
      <Row row="rear" seat={seat} zones={["specials", "reserve", "placed"]} label={t("Reserve")} />
      <Piles seat={seat} />
    </div>
  );
}

function Piles({ seat }: { seat: number }) {
  const { scene } = useTable();
  const { open } = scene;
  const { deck, discards } = at(scene.board.value.sides, seat);
  const label = (zone: string, count: number) =>
    tn("{name}: {zone}, {count} card", "{name}: {zone}, {count} cards", count, {
      name: scene.nameOf(seat),
      zone,
    });
  return (
    <div class="piles">
      <button
        type="button"
        class="pile"
        id={`deck-${seat}`}
        title={t("Deck")}
        onClick={() => open({ kind: "deck", seat })}
      >
        <span class="unseen">{label(t("Deck"), deck)}</span>
        {deck > 0 && (
          <span class="card">
            <CardBack />
          </span>
        )}
        <span class="count" aria-hidden="true">
          {digits(deck)}
        </span>
      </button>
      <button
        type="button"
        class="pile discards"
        title={t("Discards")}
        onClick={() => open({ kind: "discards", seat })}
      >
        <span class="unseen">{label(t("Discards"), discards.length)}</span>
        {discards.slice(-3).map(({ key, card }) => (
          <span class="card" key={key} data-key={key}>
            <CardFace face={scene.deck.face(card ?? "")} />
          </span>
        ))}
        <span class="count" aria-hidden="true">
          {digits(discards.length)}
        </span>
      </button>
    </div>
  );
}

export function HiddenHand({ seat }: { seat: number }) {
  const { scene } = useTable();
  const { hand } = at(scene.board.value.sides, seat);
  const known = hand.flatMap(({ card }) => (card ? scene.deck.name(card) : []));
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
      {known.length > 0 && (
        <button type="button" class="link known" onClick={() => scene.open({ kind: "deck", seat })}>
          {t("with {cards}", { cards: known })}
        </button>
      )}
    </span>
  );
}
