import { useSignal } from "@preact/signals";
import { at } from "../api/types";
import { CardList } from "../cards/CardList";
import { t, tn } from "../text/language";
import { Choice } from "../ui/controls";
import { useLoaded } from "../ui/Screen";
import { aboutSet, chosenDeck, chosenSet, hasUnlikeDecks, loadSets, setName } from "./card-sets";

export function SetChoice() {
  const sets = useLoaded(loadSets).value.value;
  const looking = useSignal(false);
  if (!sets) return null;
  const chosen = sets[chosenSet.value];
  const deck = chosenDeck.value;
  return (
    <>
      <Choice
        title={t("Cards")}
        about={aboutSet(chosenSet.value)}
        value={chosenSet.value}
        options={Object.entries(sets).map(([key, { data }]) => [key, setName(key, data)] as const)}
        onChange={(key) => (chosenSet.value = key)}
      />
      {chosen && hasUnlikeDecks(chosen.data) && (
        <Choice
          title={t("Your deck")}
          value={deck}
          options={[0, 1].map((each) => [each, t("Deck {number}", { number: each + 1 })] as const)}
          onChange={(each) => (chosenDeck.value = each)}
        />
      )}
      <button
        type="button"
        class="link"
        aria-expanded={looking.value}
        onClick={() => (looking.value = !looking.value)}
      >
        {t("See the cards")}
      </button>
      {looking.value && chosen && (
        <CardList
          faces={chosen.faces.filter((face) => at(face.copies, deck))}
          caption={(face) => tn("{count} card", "{count} cards", at(face.copies, deck))}
        />
      )}
    </>
  );
}
