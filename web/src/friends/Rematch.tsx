import { useEffect, useRef } from "preact/hooks";
import { heldToken, keep } from "../api/seats";
import { at, type Room } from "../api/types";
import { go } from "../route";
import { useTable } from "../table/context";
import { t } from "../text/language";

interface Props {
  room: Room;
  cause: string;
  onOffer(): void;
}

/** The end of a game between friends: the running score, and another if both want it. */
export function Rematch({ room, cause, onOffer }: Props) {
  const { scene } = useTable();
  const { viewer } = scene.board.value;
  const token = scene.isWatching ? undefined : heldToken(scene.id);
  const [offered, asked] = [at(room.offers, viewer), at(room.offers, 1 - viewer)];
  const agreedLongAgo = useRef(room.rematch !== null);
  const goOn = () => {
    if (!room.rematch || !token) return;
    keep({ id: room.rematch, token });
    go("game", room.rematch);
  };
  useEffect(() => void (agreedLongAgo.current || goOn()), [room.rematch]);
  const name = scene.nameOf(1 - viewer);
  const score = t("Games won: {first} {mine}, {name} {theirs}.", {
    first: scene.nameOf(viewer),
    mine: at(room.score, viewer),
    name,
    theirs: at(room.score, 1 - viewer),
  });
  const waiting = offered && !room.rematch;
  const news = waiting
    ? t("Waiting for {name}…", { name })
    : asked && !offered
      ? t("{name} wants a rematch.", { name })
      : "";
  return (
    <>
      <div role="status">
        {[cause, score, token && news].map((line) => line && <p key={line}>{line}</p>)}
      </div>
      <div class="buttons">
        {token && (
          <button
            type="button"
            class="button primary"
            data-does="rematch"
            aria-disabled={waiting}
            onClick={room.rematch ? goOn : onOffer}
          >
            {t("Rematch")}
          </button>
        )}
        <a class="button" href={`#/review/${scene.id}`} data-does="review">
          {t("Review")}
        </a>
        <button
          type="button"
          class="button"
          data-does="links"
          onClick={() => scene.open({ kind: "links" })}
        >
          {t("Share")}
        </button>
      </div>
    </>
  );
}
