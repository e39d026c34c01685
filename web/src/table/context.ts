import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Hands } from "./hands";
import type { Sitting } from "./sitting";

export type Sheet =
  { kind: "menu" | "log" | "resign" } | { kind: "deck" | "discards"; seat: number };

export interface AtTable {
  sitting: Sitting;
  hands: Hands;
  open(sheet: Sheet): void;
}

export const TableContext = createContext<AtTable | null>(null);

export function useTable(): AtTable {
  const table = useContext(TableContext);
  if (!table) throw new Error("This belongs inside a table.");
  return table;
}
