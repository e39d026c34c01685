import type { Opponent } from "../backend/types";
import { t } from "../text/language";
import { describe, LEVELS } from "../text/opponents";
import { Emblem } from "../ui/Icon";

interface Props {
  onInvite(): void;
  onStart(opponent: Opponent): void;
}

export function Opponents({ onInvite, onStart }: Props) {
  function button(opponent: Opponent, rank = 0) {
    const { name, about, emblem } = describe(opponent);
    return (
      <button
        type="button"
        key={opponent}
        class={rank ? "tile level" : "tile"}
        data-opponent={opponent}
        onClick={opponent === "friend" ? onInvite : () => onStart(opponent)}
      >
        <Emblem name={emblem} />
        <span>
          <b>{opponent === "friend" ? t("Play a friend") : name}</b>
          <small>{about}</small>
        </span>
        {rank > 0 && (
          <span
            class="rank"
            style={{ "--rank": rank }}
            role="img"
            aria-label={t("Level {rank}", { rank })}
          />
        )}
      </button>
    );
  }
  return (
    <>
      <div class="levels">{LEVELS.map((level, index) => button(level, index + 1))}</div>
      <div class="levels">{[button("friend"), button("local")]}</div>
    </>
  );
}
