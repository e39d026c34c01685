import { CardBack, CardFace } from "../cards/Card";
import { Emblem } from "../ui/Icon";
import { useTable } from "./context";
import { factsOf } from "./facts";
import type { Spot } from "./spot";

/** A card enlarged, with all that there is to know about it. */
export function Details({ spot }: { spot: Spot }) {
  const { scene } = useTable();
  return (
    <div class="details">
      {spot.zone === "shogun" ? (
        <span class="card large shogun">
          <Emblem name="pagoda" />
        </span>
      ) : (
        <span class="card large">
          {spot.piece.card ? (
            <CardFace face={scene.deck.face(spot.piece.card)} />
          ) : (
            <CardBack cost={spot.piece.cost} />
          )}
        </span>
      )}
      <ul>
        {factsOf(spot, scene).map((fact, index) => (
          <li key={index}>{fact}</li>
        ))}
      </ul>
    </div>
  );
}
