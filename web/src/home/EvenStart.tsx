// Offering two people the even start.

import { backend } from "../backend";
import type { Rules, Setting } from "../backend/types";
import { goInstead } from "../route";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Problem } from "../ui/Problem";
import { useHouseRules } from "./house-rules";

export const whyAnEvenStart = () =>
  t(
    "Between strong players, whoever begins wins about 70% of standard games. An even start gives the other player 2 points.",
  );

/** What an even start would add to these rules, unless they have a head start or no room for one. */
export function useEvenStart({ head_start, points_to_win = Infinity }: Partial<Rules>) {
  const presets = useHouseRules().value.value?.presets;
  const even: Partial<Rules> | undefined = presets?.find(
    ({ preset }) => preset === "even",
  )?.changes;
  return !head_start && (even?.head_start ?? 0) < points_to_win ? even : undefined;
}

/** For a game on one device whose cards nobody has seen. Taking it deals again. */
export function EvenStartOffer({ id, setting }: { id: string; setting: Setting }) {
  const { first, rules, cards, counter } = setting;
  const evenStart = useEvenStart(rules);
  const { attempt, problem } = useAttempt();
  async function restart(): Promise<void> {
    const asked = { first, cards, counter, rules: { ...rules, ...evenStart } };
    goInstead("game", await backend.games.create({ opponent: "local", ...asked }));
    await backend.library.delete({ id });
  }
  return (
    <div class="offer">
      {evenStart && (
        <>
          <p>{whyAnEvenStart()}</p>
          <button
            type="button"
            class="link"
            data-does="even-start"
            onClick={() => attempt(restart)}
          >
            {t("Play with an even start")}
          </button>
        </>
      )}
      <Problem text={problem.value} />
    </div>
  );
}
