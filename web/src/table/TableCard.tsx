import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { at } from "../api/types";
import { CardBack, CardFace } from "../cards/Card";
import { t } from "../text/language";
import { Icon } from "../ui/Icon";
import { bonusOf } from "./board";
import { useTable } from "./context";
import { factsOf, isDoomed, isFaceDown, titleOf } from "./facts";
import type { CardSpot, Mark, Spot } from "./steps/step";

const LONG_PRESS = 500;

interface SpotProps {
  spot: Spot;
  mark?: Mark;
  look: string;
  children: ComponentChildren;
}

/** Anything on the table that can be tapped. Holding it, or a right click, enlarges it. */
export function SpotButton({ spot, mark, look, children }: SpotProps) {
  const { sitting, hands } = useTable();
  const timer = useRef(0);
  const piece = spot.zone === "shogun" ? undefined : spot.piece;
  const enlarge = () => (hands.enlarged.value = spot);
  const release = () => clearTimeout(timer.current);
  const facts = piece ? factsOf(spot, sitting) : [];
  const offer = mark?.badge ?? (mark?.look === "legal" ? t("Can be chosen.") : "");
  return (
    <button
      type="button"
      class={`card ${look} ${mark?.look ?? ""}`}
      data-key={piece?.key}
      data-card={piece?.card ?? undefined}
      data-drawn-from={spot.zone === "hand" ? `deck-${spot.seat}` : undefined}
      aria-label={[`${titleOf(spot, sitting)}.`, offer, ...facts].join(" ")}
      aria-pressed={mark?.look === "chosen" || mark?.look === "marked" || undefined}
      onClick={() => hands.enlarged.value || hands.tap(spot)}
      onContextMenu={(event) => {
        event.preventDefault();
        enlarge();
      }}
      onPointerEnter={({ pointerType }) => {
        if (pointerType === "mouse") hands.noticed.value = spot;
      }}
      onPointerDown={({ pointerType }) => {
        if (pointerType !== "mouse") timer.current = window.setTimeout(enlarge, LONG_PRESS);
      }}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
    >
      {children}
      {mark?.badge && <span class="badge">{mark.badge}</span>}
    </button>
  );
}

export function TableCard({ spot, mark }: { spot: CardSpot; mark?: Mark }) {
  const { sitting } = useTable();
  const { zone, seat, piece } = spot;
  const { camps, player, phase } = sitting.board.value;
  const doomed = mark?.look === "doomed" || isDoomed(spot, sitting);
  const spent = zone === "field" && !piece.ready && seat === player && phase !== "over";
  const veiled = isFaceDown(spot) && piece.card && !piece.exposed;
  const bonus = zone === "field" ? bonusOf(at(camps, seat)) : undefined;
  return (
    <SpotButton
      spot={spot}
      mark={mark}
      look={`in-${zone} ${veiled ? "veiled" : ""} ${spent ? "spent" : ""}`}
    >
      {piece.card ? (
        <CardFace face={sitting.deck.face(piece.card)} bonus={bonus} />
      ) : (
        <CardBack cost={piece.cost} />
      )}
      {(doomed || zone === "placed") && (
        <span class={doomed ? "tag doom" : "tag"}>
          <Icon name={doomed ? "flame" : "hourglass"} />
        </span>
      )}
    </SpotButton>
  );
}
