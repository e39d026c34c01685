import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { seedsOf } from "../art/own-pictures";
import { backend } from "../backend";
import type { BackendError } from "../backend/errors";
import type { CardData, Checked, SetData } from "../backend/types";
import { chosenRules } from "../home/house-rules";

const PAUSE = 120;
const RETRY = 1500;

/** The server's word on a set, asked for again whenever typing pauses. */
export function useChecked(set: SetData) {
  const latest = useSignal<(Checked & { set: SetData }) | undefined>(undefined);
  const problem = useSignal("");
  const rules = chosenRules.value;
  useEffect(() => {
    let outdated = false;
    async function ask(): Promise<void> {
      try {
        const checked = await backend.workshop.check({ cards: set, rules, seeds: seedsOf(set) });
        if (!outdated) [latest.value, problem.value] = [{ ...checked, set }, ""];
      } catch (error) {
        if (outdated) return;
        problem.value = (error as BackendError).message;
        if ((error as BackendError).isTemporary) timer = setTimeout(ask, RETRY);
      }
    }
    let timer = setTimeout(ask, latest.value ? PAUSE : 0);
    return () => {
      outdated = true;
      clearTimeout(timer);
    };
  }, [set, rules]);

  const { faces = [], remarks = [], written = [], set: seen = set } = latest.value ?? {};
  // Until the next answer, an edited card keeps its place, and the others are known by identity.
  const placeOf = (card: CardData, index: number) =>
    seen.cards.length === set.cards.length ? index : seen.cards.indexOf(card);
  const sentences = (seen === set && latest.value?.sentences) || [];
  const exactly = (card: CardData, index: number) =>
    sentences.includes(index) ? { ...card, effect: written[index]?.en ?? card.effect } : card;
  return {
    /** With an effect in place of each sentence, as everything but the check needs it. */
    exact: sentences.some((index) => written[index])
      ? { ...set, cards: set.cards.map(exactly) }
      : set,
    problem: problem.value,
    isCurrent: latest.value?.set === set,
    faces: latest.value?.set === set ? faces : undefined,
    isPlayable: remarks.every((remark) => remark.is_warning),
    ofTheSet: remarks.filter((remark) => remark.card === null),
    ofCard(card: CardData, index: number) {
      const place = placeOf(card, index);
      // An answer about an earlier effect must not overwrite what has been chosen since.
      const isSameEffect = seen.cards[place]?.effect === card.effect;
      return {
        face: faces[place] ?? null,
        written: (isSameEffect && written[place]) || null,
        remarks: remarks.filter((each) => each.card === place),
      };
    },
  };
}
