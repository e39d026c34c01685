import { useMemo } from "preact/hooks";
import { language } from "../settings";
import { type AtTable, TableContext } from "../table/context";
import { Hand } from "../table/Hand";
import { Sheets } from "../table/Sheets";
import { Table } from "../table/Table";
import { t } from "../text/language";
import { IconButton } from "../ui/controls";
import { Notice, useLoaded } from "../ui/Screen";
import { Replay } from "./replay";

export function ReplayScreen({ id, version }: { id: string; version: number }) {
  const { value, problem } = useLoaded(
    () => Replay.open(id, version),
    (replay) => replay.close(),
  );
  return value.value ? <Replaying replay={value.value} /> : <Notice text={problem} />;
}

function Replaying({ replay }: { replay: Replay }) {
  const table = useMemo<AtTable>(
    () => ({
      scene: replay,
      mark: () => undefined,
      tap: (spot) => replay.open({ kind: "card", spot }),
    }),
    [replay],
  );
  const { viewer } = replay.board.value;
  const move = replay.move.value;
  const last = replay.states.length - 1;
  const where = t("Move {move} of {last}", { move, last });
  const [back, on] =
    language.value === "fa" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
  const review = (
    <a class="language" href={`#/review/${replay.id}`}>
      {t("Review")}
    </a>
  );
  return (
    <TableContext.Provider value={table}>
      <Table look="open" step={replay.busy.value ? undefined : "replay"} tools={review}>
        <Hand seat={1 - viewer} />
        <section class="stepper" aria-label={t("Replay")} tabIndex={-1} data-focus-home>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <p class="caption" tabIndex={0}>
            <b>{where}:</b> {replay.caption}
          </p>
          <IconButton
            icon="back"
            label={t("Previous move")}
            hotkey={back}
            onClick={() => replay.goTo(move - 1)}
          />
          <input
            type="range"
            aria-label={t("Replay")}
            aria-valuetext={where}
            max={last}
            value={move}
            onInput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
          />
          <IconButton
            icon="on"
            label={t("Next move")}
            hotkey={on}
            onClick={() => replay.goTo(move + 1)}
          />
        </section>
        <Hand seat={viewer} />
      </Table>
      <Sheets />
    </TableContext.Provider>
  );
}
