import type { Piece, Zone } from "./board";

export interface CardSpot {
  zone: Zone;
  seat: number;
  piece: Piece;
}

/** Anything on the table that can be tapped. */
export type Spot = CardSpot | { zone: "shogun" };

export interface Mark {
  look: "legal" | "chosen" | "marked" | "target" | "doomed" | "legal pointed";
  badge?: string;
}

export const pieceAt = (spot: Spot) => (spot.zone === "shogun" ? undefined : spot.piece);
