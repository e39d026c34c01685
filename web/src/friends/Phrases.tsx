import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { at, type Phrase } from "../backend/types";
import { play } from "../sound";
import { useTable } from "../table/context";
import { t } from "../text/language";

const PHRASE_SHOWN = 4000;

const phrases = (): Record<Phrase, string> => ({
  hello: t("Hello!"),
  "good-luck": t("Good luck!"),
  "well-played": t("Well played!"),
  oops: t("Oops!"),
  "one-moment": t("One moment…"),
  thanks: t("Thanks!"),
  "good-game": t("Good game!"),
  bye: t("I have to go."),
});

export function PhraseButtons({ onSay }: { onSay(phrase: string): void }) {
  return (
    <div class="buttons phrases">
      {Object.entries(phrases()).map(([phrase, words]) => (
        <button type="button" class="button" key={phrase} onClick={() => onSay(phrase)}>
          {words}
        </button>
      ))}
    </div>
  );
}

export function SpeechBubble() {
  const { scene } = useTable();
  const heard = useSignal<{ seat: number; phrase: Phrase } | null>(null);
  const counted = useSignal(scene.room.peek()?.said);
  useSignalEffect(() => {
    const [room, before] = [scene.room.value, counted.peek()];
    if (!room || !before) return;
    const seat = [0, 1].find((each) => at(room.said, each) > at(before, each));
    const phrase = seat === undefined ? null : at(room.phrases, seat);
    counted.value = room.said;
    if (seat !== undefined && phrase) heard.value = { seat, phrase };
  });
  useEffect(() => {
    if (heard.value) play("card");
    const timer = setTimeout(() => (heard.value = null), PHRASE_SHOWN);
    return () => clearTimeout(timer);
  }, [heard.value]);
  return (
    <p class="trouble speech" role="status">
      {heard.value &&
        t("{name}: {words}", {
          name: scene.nameOf(heard.value.seat),
          words: phrases()[heard.value.phrase],
        })}
    </p>
  );
}
