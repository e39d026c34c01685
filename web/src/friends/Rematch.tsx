import { useEffect, useRef } from "preact/hooks";
import { backend } from "../backend";
import { at, type Room } from "../backend/types";
import { asRating, changeOf } from "../online/ratings";
import { findOpponent } from "../online/search";
import { go } from "../route";
import { useTable } from "../table/context";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { useLoaded } from "../ui/Screen";

interface Props {
  room: Room;
  cause: string;
  onOffer(wanted: boolean): void;
}

/** The end of a game between friends: the running score, and another if both want it. */
export function Rematch({ room, cause, onOffer }: Props) {
  const { scene } = useTable();
  const { viewer } = scene.board.value;
  const agreedLongAgo = useRef(room.rematch !== null);
  const goOn = () => {
    if (!room.rematch) return;
    backend.friends.followRematch(scene.id, room.rematch);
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
  const rating = useLoaded(async () => room.pace && backend.matches.standing(scene.id)).value.value
    ?.rating;
  const rated =
    rating &&
    t("Your rating is now {rating} ({change}).", {
      rating: asRating(rating.after),
      change: changeOf(rating),
    });
  const isStranger = room.pace !== null && !scene.isWatching;
  const { attempt, problem } = useAttempt();
  const offerer = room.rematch ? -1 : room.offers.indexOf(true);
  const waiting = offerer === viewer && !scene.isWatching;
  const offer = waiting
    ? t("Waiting for {name}…", { name })
    : offerer >= 0 && t("{name} wants a rematch.", { name: scene.nameOf(offerer) });
  function moveOn(): void {
    if (offerer >= 0) onOffer(false);
    attempt(findOpponent);
  }
  return (
    <>
      <div role="status">
        {[cause, room.pace ? rated : score, problem.value || offer].map(
          (line) => line && <p key={line}>{line}</p>,
        )}
      </div>
      <div class="buttons">
        {isStranger && !room.rematch && (
          <button
            type="button"
            class={offerer < 0 ? "button primary" : "button"}
            data-does="match"
            onClick={moveOn}
          >
            {t("New match")}
          </button>
        )}
        {waiting ? (
          <button
            key="withdraw"
            type="button"
            class="button"
            data-does="withdraw"
            onClick={() => onOffer(false)}
          >
            {t("Withdraw")}
          </button>
        ) : (
          (room.rematch || !scene.isWatching) && (
            <button
              key="rematch"
              type="button"
              class={isStranger && offerer < 0 ? "button" : "button primary"}
              data-does="rematch"
              onClick={room.rematch ? goOn : () => onOffer(true)}
            >
              {t("Rematch")}
            </button>
          )
        )}
        {scene.isWatching && (
          <a class="button" href={`#/replay/${scene.id}`} data-does="replay">
            {t("Replay")}
          </a>
        )}
        <a class="button" href={`#/review/${scene.id}`} data-does="review">
          {t("Review")}
        </a>
        {!isStranger && (
          <button
            type="button"
            class="button"
            data-does="links"
            onClick={() => scene.open({ kind: "links" })}
          >
            {t("Share")}
          </button>
        )}
      </div>
    </>
  );
}
