import { CardBack, CardFace, ShogunFace } from "../cards/Card";
import { detailsOf } from "./card-details";
import { useTable } from "./context";
import type { Spot } from "./spot";

/** A card enlarged, with all that there is to know about it. */
export function Details({ spot, scrolls }: { spot: Spot; scrolls?: boolean }) {
  const { scene } = useTable();
  return (
    <div class="details" tabIndex={scrolls ? 0 : undefined}>
      {spot.zone === "shogun" ? (
        <span class="card large shogun">
          <ShogunFace />
        </span>
      ) : (
        <span class="card large">
          {spot.piece.card ? (
            <CardFace key={spot.piece.card} face={scene.deck.face(spot.piece.card)} explains />
          ) : (
            <CardBack cost={spot.piece.cost} />
          )}
        </span>
      )}
      <ul>
        {detailsOf(spot, scene).map((fact, index) => (
          <li key={index}>{fact}</li>
        ))}
      </ul>
    </div>
  );
}
