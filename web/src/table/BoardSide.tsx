import { at } from "../backend/types";
import { CardBack, CardFace } from "../cards/Card";
import { digits, t, tn } from "../text/language";
import { useTable } from "./context";
import { dragged } from "./drag";
import { Row, useStacks } from "./Row";

const MOST_BACKS = 8;
const MOST_IN_ONE_ROW = 6; // on a phone

export function BoardSide({ seat }: { seat: number }) {
  const { scene } = useTable();
  const own = seat === scene.board.value.viewer;
  const field = useStacks("field", seat, ["field"]);
  const rear = useStacks("rear", seat, ["specials", "reserve", "placed"]);
  const slots = Math.max(field.length, 1) + Math.max(rear.length, 1);
  const carried = own && dragged.value?.spot.zone;
  return (
    <div
      class={`board-side ${own ? "mine" : "theirs"} ${slots > MOST_IN_ONE_ROW ? "deep" : ""}`}
      style={{ "--slots": slots }}
    >
      <Row
        row="field"
        seat={seat}
        stacks={field}
        label={t("Field")}
        look={carried === "reserve" ? "drop-zone" : ""}
      />
      <Row
        row="rear"
        seat={seat}
        stacks={rear}
        label={t("Reserve")}
        look={carried === "hand" ? "drop-zone" : ""}
      />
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
