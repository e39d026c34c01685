// A reading of a set's balance, which begins after each edit and sharpens until it is done.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Reading } from "../backend/backend";
import type { BackendError } from "../backend/errors";
import type { SetData, WorkshopInfo } from "../backend/types";
import { chosenRules } from "../home/house-rules";
import { storedSignal } from "../storage";
import { running, study } from "./study";

const PAUSE = 400;
const RETRY = 3000;

/** Until it is chosen, it is on only where the computer is the designer's own. */
export const wantsReadings = storedSignal<boolean | null>("live-readings", null);
export const isLive = (info: WorkshopInfo) =>
  !info.closed.balance && (wantsReadings.value ?? info.suggests);

export interface LiveState {
  reading?: Reading;
  isDone?: boolean;
  problem?: string;
}

/** Names, emblems and flavour change no game, so they start no new reading. */
const playingValues = ({ cards }: SetData) =>
  cards.map((card) => [card.type, card.copies, card.cost, card.power, card.defence, card.effect]);

export function useLiveReading(set: SetData, isWanted: boolean): LiveState {
  const latest = useSignal<LiveState & { of?: string }>({});
  const rules = chosenRules.value;
  const of = JSON.stringify([playingValues(set), rules]);
  const isOn = isWanted && !running.value;
  useEffect(() => {
    if (!isOn || (latest.value.of === of && latest.value.isDone)) return;
    const abort = new AbortController();
    const show = (state: LiveState) => {
      if (!abort.signal.aborted) latest.value = { ...state, of };
    };
    async function read(): Promise<void> {
      try {
        const { reading } = await study({ cards: set, rules }, "live", {
          signal: abort.signal,
          onProgress: ({ reading }) => reading && show({ reading }),
        });
        show({ reading, isDone: true });
      } catch (error) {
        if (abort.signal.aborted) return;
        show({ problem: (error as BackendError).message });
        if ((error as BackendError).status === 0) timer = setTimeout(read, RETRY);
      }
    }
    let timer = setTimeout(read, PAUSE);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [of, isOn]);
  return isWanted && latest.value.of === of ? latest.value : {};
}
