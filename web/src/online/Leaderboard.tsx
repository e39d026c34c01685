import { backend } from "../backend";
import { digits, t } from "../text/language";
import { Loading, Page, useLoaded } from "../ui/Screen";
import { playerName, ratingOf } from "./ratings";

export function Leaderboard() {
  const { value, problem } = useLoaded(() =>
    Promise.all([backend.matches.leaderboard(), backend.profile.load()]),
  );
  const [players, own] = value.value ?? [];
  return (
    <Page title={t("Leaderboard")}>
      {!players && <Loading problem={problem} />}
      {players?.length === 0 && <p>{t("Nobody is on it yet.")}</p>}
      {players && players.length > 0 && (
        <table class="results leaders">
          <thead>
            <tr>
              <th scope="col">{t("Player")}</th>
              <th scope="col">{t("Rating")}</th>
              <th scope="col">{t("Games")}</th>
            </tr>
          </thead>
          <tbody>
            {players.map((player, place) => (
              <tr key={player.id} aria-current={player.id === own?.id || undefined}>
                <th scope="row">
                  <span class="place">{digits(place + 1)}</span> <bdi>{playerName(player)}</bdi>
                </th>
                <td>{ratingOf(player)}</td>
                <td>{digits(player.rated_games)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="aside">
        {t(
          "It lists only those who choose so in their profile, after their first rated game. A star means fewer than ten games.",
        )}
      </p>
      <a class="button" href="#/profile">
        {t("My profile")}
      </a>
    </Page>
  );
}
