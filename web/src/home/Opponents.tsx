import { Portrait } from "../art/Picture";
import { backend } from "../backend";
import type { NewOpponent } from "../backend/types";
import { digits, t } from "../text/language";
import { describe, LEVELS } from "../text/opponents";

interface Props {
  /** Where friends can play, if they can't here. */
  friendsServer?: string;
  onInvite(): void;
  onStart(opponent: NewOpponent): void;
}

export function Opponents({ friendsServer, onInvite, onStart }: Props) {
  function button(opponent: NewOpponent, rank = 0) {
    const { name, about } = describe(opponent);
    return (
      <button
        type="button"
        key={opponent}
        class={rank ? "tile level" : "tile"}
        data-opponent={opponent}
        onClick={opponent === "friend" ? onInvite : () => onStart(opponent)}
      >
        <Portrait of={opponent} />
        <span>
          <b>{opponent === "friend" ? t("Play a friend") : name}</b>
          <small>{about}</small>
        </span>
        {rank > 0 && (
          <span class="rank" role="img" aria-label={t("Level {rank}", { rank })}>
            {digits(rank)}
          </span>
        )}
      </button>
    );
  }
  return (
    <>
      <div class="levels bots">{LEVELS.map((level, index) => button(level, index + 1))}</div>
      <div class="levels">
        {backend.hasServer && button("friend")}
        {friendsServer && (
          <a class="tile" href={friendsServer} target="_blank" rel="noreferrer">
            <Portrait of="friend" />
            <span>
              <b>{t("Play a friend")}</b>
              <small>{t("Online, at another site")}</small>
            </span>
          </a>
        )}
        {button("local")}
      </div>
    </>
  );
}
