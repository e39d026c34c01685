import { useSignal } from "@preact/signals";
import type { SetData } from "../backend/types";
import { FriendOptions } from "../friends/FriendOptions";
import { chosenDeck, withDeck } from "../home/card-sets";
import { chosenOptions } from "../home/house-rules";
import { useNewGame } from "../home/new-game";
import { Opponents } from "../home/Opponents";
import { DeckChoice } from "../home/SetChoice";
import { Problem } from "../ui/Problem";
import { HouseRulesNote } from "./outputs";
import { TrainedOpponent } from "./TrainedOpponent";

export function PlayOptions({ id, set }: { id: string; set: SetData }) {
  const { start, problem } = useNewGame();
  const inviting = useSignal(false);
  const options = { ...chosenOptions(), cards: withDeck(set, chosenDeck.value) };
  if (inviting.value) return <FriendOptions options={options} />;
  return (
    <>
      <DeckChoice set={set} />
      <Opponents
        onInvite={() => (inviting.value = true)}
        onStart={(opponent) => start({ opponent, ...options })}
      />
      <HouseRulesNote />
      <Problem text={problem.value} />
      <TrainedOpponent id={id} set={set} />
    </>
  );
}
