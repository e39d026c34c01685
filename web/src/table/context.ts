import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { DragHandlers } from "./drag";
import type { Scene } from "./scene";
import type { Mark, Spot } from "./spot";

export interface AtTable {
  scene: Scene;
  mark(spot: Spot): Mark | undefined;
  tap(spot: Spot): void;
  dragging?: DragHandlers;
}

export const TableContext = createContext<AtTable | null>(null);

export function useTable(): AtTable {
  const table = useContext(TableContext);
  if (!table) throw new Error("This belongs inside a table.");
  return table;
}
