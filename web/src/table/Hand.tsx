import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/language";
import { Row, type RowProps, useStacks } from "./Row";

/** A fan. Its cards overlap by as much as its measured size demands. */
export function Hand({ seat, offered }: Pick<RowProps, "seat"> & { offered?: Offered }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const row = element.current;
    if (!row) return;
    const measure = () => {
      row.style.setProperty("--row-width", `${row.clientWidth}px`);
      row.style.setProperty("--row-height", `${row.offsetHeight}px`);
    };
    const sizes = new ResizeObserver(measure);
    measure();
    sizes.observe(row);
    return () => sizes.disconnect();
  }, []);
  const stacks = useStacks("hand", seat, [offered ? "discards" : "hand"], offered);
  return (
    <Row
      row="hand"
      element={element}
      {...{ seat, stacks }}
      look={offered ? "choosing" : ""}
      label={offered ? t("Discards") : t("Hand")}
    />
  );
}

/** The kinds of the discards to choose among, which are then shown once each in the hand's place. */
type Offered = (card: string | null) => boolean;
