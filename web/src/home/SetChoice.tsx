import { useSignal } from "@preact/signals";
import { at, type SetData } from "../backend/types";
import { CardList } from "../cards/CardList";
import { cardCount } from "../cards/deck";
import { t } from "../text/language";
import { Choice } from "../ui/controls";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/Screen";
import { useChecked } from "../workshop/checking";
import { aboutSet, chosenDeck, chosenSet, hasUnlikeDecks, loadSets, setName } from "./card-sets";

export function SetChoice() {
  const { value, problem } = useLoaded(loadSets);
  const sets = value.value;
  const looking = useSignal(false);
  const chosen = sets?.[chosenSet.value];
  if (!chosen) return <Problem text={problem} />;
  return (
    <>
      <Choice
        title={t("Cards")}
        about={aboutSet(chosenSet.value)}
        value={chosenSet.value}
        options={Object.entries(sets).map(([key, set]) => [key, setName(set)] as const)}
        onChange={(key) => (chosenSet.value = key)}
      />
      <DeckChoice set={chosen} />
      <button
        type="button"
        class="link"
        aria-expanded={looking.value}
        onClick={() => (looking.value = !looking.value)}
      >
        {t("See the cards")}
      </button>
      {looking.value && <YourDeck key={chosenSet.value} set={chosen} />}
    </>
  );
}

export function DeckChoice({ set }: { set: SetData }) {
  if (!hasUnlikeDecks(set)) return null;
  return (
    <Choice
      title={t("Your deck")}
      value={chosenDeck.value}
      options={[0, 1].map((each) => [each, t("Deck {number}", { number: each + 1 })] as const)}
      onChange={(each) => (chosenDeck.value = each)}
    />
  );
}

function YourDeck({ set }: { set: SetData }) {
  const { ofCard } = useChecked(set);
  const deck = chosenDeck.value;
  const faces = set.cards.flatMap((card, index) => ofCard(card, index).face ?? []);
  return (
    <CardList
      faces={faces.filter((face) => at(face.copies, deck))}
      caption={(face) => cardCount(at(face.copies, deck))}
    />
  );
}
