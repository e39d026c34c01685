import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Picture } from "../art/Picture";
import { CardBack, CardFace } from "../cards/Card";
import { cardCount } from "../cards/deck";
import { oddsFor } from "../coach/counter";
import { digits, percent, t } from "../text/language";
import { Icon, type IconName } from "../ui/Icon";
import { detailsOf, isDoomed, isFaceDown, mayAmbush, titleOf } from "./card-details";
import { useTable } from "./context";
import { dragged, followPress, hovered, spots } from "./drag";
import type { CardSpot, Spot } from "./spot";

const LONG_PRESS = 500;

interface SpotProps {
  spot: Spot;
  look: string;
  note?: string;
  /** Its place in its row. */
  index?: number;
  children: ComponentChildren;
}

/** Anything on the table that can be tapped or dragged. Holding it, or a right click, enlarges it. */
export function SpotButton({ spot, look, note, index, children }: SpotProps) {
  const { scene, tap, mark: markOf, dragging } = useTable();
  const mark = markOf(spot);
  const timer = useRef(0);
  const piece = spot.zone === "shogun" ? undefined : spot.piece;
  const enlarge = () => dragged.value || scene.open({ kind: "card", spot });
  const isCarried = dragged.value?.spot.piece.key === piece?.key && piece && spot.zone !== "field";
  const isAimedAt = mark?.look === "target" && hovered.value === spot;
  const release = () => clearTimeout(timer.current);
  const facts = piece ? detailsOf(spot, scene) : [];
  const offer = mark?.badge ?? (mark?.look.startsWith("legal") ? t("Can be chosen.") : "");
  return (
    <button
      type="button"
      class={`card ${look} ${mark?.look ?? ""} ${isCarried ? "lifted" : ""} ${isAimedAt ? "aimed-at" : ""}`}
      style={{ "--index": index }}
      ref={(element) => void (element && spots.set(element, spot))}
      data-key={piece?.key}
      data-card={piece?.card ?? undefined}
      data-drawn-from={spot.zone === "hand" ? `deck-${spot.seat}` : undefined}
      aria-pressed={mark?.look === "chosen" || mark?.look === "marked" || undefined}
      onClick={() => scene.sheet.value || tap(spot)}
      onContextMenu={(event) => {
        event.preventDefault();
        enlarge();
      }}
      onPointerEnter={({ pointerType }) => {
        if (pointerType === "mouse") scene.noticed.value = spot;
      }}
      onPointerDown={(down) => {
        if (down.pointerType !== "mouse") timer.current = window.setTimeout(enlarge, LONG_PRESS);
        if (dragging && spot.zone !== "shogun") followPress(down, spot, dragging);
      }}
      onFocus={({ currentTarget }) => {
        if (currentTarget.matches(":focus-visible")) scene.noticed.value = spot;
      }}
      // Or a flick would end in a fling, and the browser would spend the next tap on stopping it.
      onTouchMove={(move) => dragged.value && move.cancelable && move.preventDefault()}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
    >
      <span class="unseen">{[`${titleOf(spot, scene)}.`, offer, ...facts, note].join(" ")}</span>
      {children}
      {mark?.look.startsWith("legal") && <span class="pointer" />}
      {mark?.badge && (
        <span class="badge" aria-hidden="true">
          {mark.badge}
        </span>
      )}
    </button>
  );
}

export function TableCard({
  spot,
  copies,
  index,
}: {
  spot: CardSpot;
  copies: number;
  index: number;
}) {
  const { scene, mark } = useTable();
  const { zone, seat, piece } = spot;
  const { player, phase } = scene.board.value;
  const doomed = mark(spot)?.look === "doomed" || isDoomed(spot, scene);
  const spent = piece.samurai?.ready === false && seat === player && phase !== "over";
  const veiled = isFaceDown(spot) && piece.card && !piece.exposed;
  const tags: [IconName, unknown][] = [
    ["flame", doomed],
    ["alert", mayAmbush(spot)],
    ["eye", piece.shown],
    ["hourglass", zone === "placed"],
    ["spark", piece.samurai?.armed],
  ];
  const [tag] = tags.find(([, applies]) => applies) ?? [];
  const [likeliest] = copies === 1 && isFaceDown(spot) ? oddsFor(spot, scene) : [];
  return (
    <SpotButton
      spot={spot}
      index={index}
      note={copies > 1 ? cardCount(copies) : ""}
      look={`in-${zone} ${veiled ? "veiled" : ""} ${spent ? "spent" : ""}`}
    >
      {piece.card ? (
        <CardFace face={scene.deck.face(piece.card)} strength={piece.samurai} />
      ) : (
        <CardBack cost={piece.cost} />
      )}
      {likeliest && (
        <span class="likeliest" aria-hidden="true">
          <Picture recipe={scene.deck.face(likeliest[0]).picture} look="portrait" />
          {percent(likeliest[1])}
        </span>
      )}
      {tag && (
        <span class={`tag ${tag}`}>
          <Icon name={tag} />
        </span>
      )}
      {copies > 1 && (
        <span class="copies" aria-hidden="true" dir="ltr">
          ×{digits(copies)}
        </span>
      )}
    </SpotButton>
  );
}
