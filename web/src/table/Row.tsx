import type { Ref } from "preact";
import { at } from "../backend/types";
import { t } from "../text/language";
import type { Zone } from "./board";
import { useTable } from "./context";
import type { CardSpot } from "./spot";
import { TableCard } from "./TableCard";

// Past these counts, copies are stacked and then the row scrolls: no card shrinks below a fingertip.
const ROOM = { field: 6, rear: 5, hand: 8 };

type Stack = { spot: CardSpot; copies: number };

export interface RowProps {
  row: keyof typeof ROOM;
  seat: number;
  stacks: Stack[];
  label: string;
  look?: string;
  element?: Ref<HTMLElement>;
}

export function useStacks(
  row: RowProps["row"],
  seat: number,
  zones: Zone[],
  offered?: (card: string | null) => boolean,
): Stack[] {
  const { scene } = useTable();
  const side = at(scene.board.value.sides, seat);
  const spots = zones
    .flatMap((zone) => side[zone].map((piece) => ({ zone, seat, piece })))
    .filter(({ piece }) => offered?.(piece.card) ?? true);
  if (row === "hand")
    spots.sort((a, b) => scene.deck.rank(a.piece.card) - scene.deck.rank(b.piece.card));
  const isStacking = offered || (row !== "hand" && spots.length > ROOM[row]);
  const stacks = new Map<string, Stack>();
  for (const spot of spots) {
    const { key, ...looks } = spot.piece;
    const likeness = isStacking ? JSON.stringify([spot.zone, looks]) : `${key}`;
    const stack = stacks.get(likeness) ?? { spot, copies: 0 };
    stacks.set(likeness, { ...stack, copies: stack.copies + 1 });
  }
  return [...stacks.values()];
}

export function Row({ row, seat, stacks, label, look = "", element }: RowProps) {
  const { scene } = useTable();
  const far = seat === scene.board.value.viewer ? "" : "far";
  return (
    <section
      ref={element}
      class={`row ${row} ${look} ${far} ${stacks.length > ROOM[row] ? "crowded" : ""}`}
      style={{ "--count": stacks.length }}
      aria-label={t("{name}: {zone}", { name: scene.nameOf(seat), zone: label })}
    >
      {stacks.map((stack, index) => (
        <TableCard key={stack.spot.piece.key} {...stack} index={index} />
      ))}
      {!stacks.length && (
        <span class="vacant">
          {row === "hand" ? t("Empty hand: a fresh one comes next turn") : label}
        </span>
      )}
    </section>
  );
}
