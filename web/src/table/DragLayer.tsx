// What follows the finger during a drag.

import { CardFace } from "../cards/Card";
import { t } from "../text/language";
import { titleOf } from "./card-details";
import { useTable } from "./context";
import { dragged, hovered, type Point, pointer } from "./drag";
import type { CardSpot } from "./spot";

const LABEL_MARGIN = 90; // pixels from the screen's sides to a label's middle
const LABEL_TOP = 115;

export function DragLayer() {
  const { spot, from } = dragged.value ?? {};
  if (!spot || !from) return null;
  return (
    <div class="drag-layer" aria-hidden="true">
      {spot.zone === "field" ? <Arrow from={from} /> : <Carried spot={spot} />}
    </div>
  );
}

const placedAt = ({ x, y }: Point) => ({ transform: `translate(${x}px, ${y}px)` });

function Carried({ spot }: { spot: CardSpot }) {
  const face = useTable().scene.deck.face(spot.piece.card ?? "");
  return (
    <span class="carried" style={placedAt(pointer.value)}>
      <span class="card">
        <CardFace face={face} />
      </span>
      {hovered.value && <b class="outcome">{spot.zone === "hand" ? t("Place") : t("Reveal")}</b>}
    </span>
  );
}

function Arrow({ from }: { from: Point }) {
  const { scene, mark } = useTable();
  const to = pointer.value;
  const target = hovered.value;
  const outcome = typeof target === "object" ? mark(target)?.badge : undefined;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const shaft = {
    width: `${length}px`,
    transform: `${placedAt(from).transform} rotate(${Math.atan2(to.y - from.y, to.x - from.x)}rad)`,
  };
  const label = {
    x: Math.min(Math.max(to.x, LABEL_MARGIN), innerWidth - LABEL_MARGIN),
    y: Math.max(to.y, LABEL_TOP),
  };
  return (
    <>
      <span class={outcome ? "arrow aimed" : "arrow"} style={shaft} />
      {typeof target === "object" && (
        <span class="carried" style={placedAt(label)}>
          <b class={outcome ? "outcome" : "outcome refused"}>
            {outcome ?? t("{card} is out of reach", { card: titleOf(target, scene) })}
            {outcome && scene.state.value.guide.ambush_warning && (
              <small>{t("unless it is ambushed")}</small>
            )}
          </b>
        </span>
      )}
    </>
  );
}
