import { Portrait } from "../art/Picture";
import type { Summary } from "../backend/types";
import { asDate, t } from "../text/language";
import { fromMySide, opponentPortrait } from "../text/opponents";

export function standing({ result, opponent, turn, seat, player, joined }: Summary): string {
  if (!result && joined === false) return t("Waiting for a friend to join");
  if (!result && opponent === "friend") return player === seat ? t("Your turn") : t("Their turn");
  if (!result) return t("Carry on from turn {turn}", { turn });
  if (result.winner === null) return t("Drawn");
  if (opponent !== "local") return result.winner === seat ? t("You won") : t("You lost");
  return t("{name} won", { name: result.winner ? t("Player 2") : t("Player 1") });
}

export function GameLink({ game, note }: { game: Summary; note?: string }) {
  const { name, mine, theirs } = fromMySide(game);
  const notes = [
    ...(game.scenario ? [game.opponent === "journey" ? t("Journey") : t("Daily")] : []),
    ...(game.joined === false ? [] : [t("{mine} to {theirs}", { mine, theirs })]),
    asDate(game.updated),
    ...(game.pace ? [note ?? t("rated")] : []),
    ...(game.helped ? [t("with help")] : []),
    ...(game.imported ? [t("imported")] : []),
  ];
  return (
    <a class="tile" href={`#/${game.result ? "replay" : "game"}/${game.id}`}>
      <Portrait of={opponentPortrait(game)} />
      <span>
        <b>
          {name}: {standing(game)}
        </b>
        <small>{notes.join(" | ")}</small>
      </span>
    </a>
  );
}
