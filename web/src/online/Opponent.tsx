// What can be done about the other player of a game, with no new link.

import { useSignal } from "@preact/signals";
import { backend } from "../backend";
import { DeckSelect } from "../decks/DeckSelect";
import { FriendOptions } from "../friends/FriendOptions";
import { chosenOptions } from "../home/house-rules";
import { useOpening } from "../home/new-game";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Problem } from "../ui/Problem";
import { Loading, useLoaded } from "../ui/Screen";
import { asRating, playerName } from "./ratings";

/** A rematch is offered only where the game's own button for it isn't in sight. */
export function OpponentActions({ id, offersRematch }: { id: string; offersRematch?: boolean }) {
  const { value, problem: unloaded } = useLoaded(() => backend.matches.standing(id));
  const { attempt, problem } = useAttempt();
  const opening = useOpening();
  const isChallenging = useSignal(false);
  const deck = useSignal("");
  if (value.value === undefined) return <Loading problem={unloaded} />;
  const { opponent, is_blocked } = value.value ?? {};
  if (isChallenging.value) {
    const cards = deck.value ? { deck: deck.value } : chosenOptions();
    return (
      <>
        <DeckSelect title={t("Cards")} value={deck} none={t("As in the game options")} />
        <FriendOptions key={Boolean(deck.value)} options={{ ...cards, challenge: id }} />
      </>
    );
  }
  async function toggleBlock(): Promise<void> {
    await (is_blocked && opponent
      ? backend.profile.unblock(opponent.id)
      : backend.matches.block(id));
    value.value = await backend.matches.standing(id);
  }
  const rematch = async () => {
    await backend.matches.offerRematch(id, true);
    return id;
  };
  return (
    <>
      {opponent ? (
        <p>
          {t("{name}, rated {rating}", {
            name: playerName(opponent),
            rating: asRating(opponent.rating),
          })}
        </p>
      ) : (
        <p class="aside">{t("Your opponent here has no profile.")}</p>
      )}
      {!is_blocked && (
        <div class="buttons">
          {offersRematch && (
            <button
              type="button"
              class="button primary"
              data-does="rematch"
              onClick={() => opening.open(rematch)}
            >
              {t("Rematch")}
            </button>
          )}
          {opponent && (
            <button
              type="button"
              class="button"
              data-does="challenge"
              onClick={() => (isChallenging.value = true)}
            >
              {t("Challenge to another game")}
            </button>
          )}
        </div>
      )}
      {opponent && (
        <>
          <p class="aside" role="status">
            {is_blocked
              ? t(
                  "You have blocked this player. You won't be paired, and they can't challenge you.",
                )
              : t("Rematches and challenges are not rated.")}
          </p>
          <button type="button" class="link" data-does="block" onClick={() => attempt(toggleBlock)}>
            {is_blocked ? t("Unblock") : t("Block this player")}
          </button>
        </>
      )}
      <Problem text={problem.value || opening.problem.value} />
    </>
  );
}
