import { useSignal } from "@preact/signals";
import { Portrait } from "../art/Picture";
import { backend } from "../backend";
import type { Profile, Summary } from "../backend/types";
import { NicknameField, nickname } from "../friends/Nickname";
import { StorageWarning } from "../friends/StorageWarning";
import { GameLink } from "../games/GameLink";
import { refreshInbox } from "../online/inbox";
import { Notifications } from "../online/Notifications";
import { changeOf, isProvisional, playerName, ratingOf } from "../online/ratings";
import { leaveQueue } from "../online/search";
import { t, tn } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Confirm } from "../ui/Confirm";
import { Choice } from "../ui/controls";
import { download } from "../ui/download";
import { Problem } from "../ui/Problem";
import { Loading, Page, useLoaded } from "../ui/Screen";
import { Devices } from "./Devices";
import { RatingGraph } from "./RatingGraph";
import { RecoveryCode, RecoveryForm } from "./Recovery";

const RECENT = 5;

async function load(): Promise<[Profile | null, Summary[]]> {
  const { games } = await backend.library.list({ limit: RECENT, opponent: "friend" });
  return [await backend.profile.load(), games];
}

interface Props {
  profile: Profile;
  reload(): Promise<void>;
}

export function ProfileScreen() {
  const { value, problem } = useLoaded(load);
  async function reload(): Promise<void> {
    value.value = await load();
    nickname.value = value.value[0]?.name ?? "";
    refreshInbox();
  }
  const [profile, games = []] = value.value ?? [];
  return (
    <Page title={t("My profile")}>
      {profile === undefined && <Loading problem={problem} />}
      {profile === null && (
        <p>
          {t(
            "You have no profile here yet. One is made when you first play, with no email and no password.",
          )}
        </p>
      )}
      {profile?.suspended && <p class="caution">{t("The host has suspended this profile.")}</p>}
      {profile && <StorageWarning />}
      {profile && <Rating profile={profile} />}
      {profile !== undefined && (
        <Nickname key={profile?.id} name={profile?.name ?? nickname.value} reload={reload} />
      )}
      {profile && (
        <>
          <Listing profile={profile} reload={reload} />
          <RecentGames profile={profile} games={games} />
          <section class="panel">
            <h2>{t("Notifications")}</h2>
            <Notifications key={profile.id} />
          </section>
          <Devices profile={profile} reload={reload} />
          <RecoveryCode profile={profile} reload={reload} />
          <Blocked profile={profile} reload={reload} />
          <Data profile={profile} reload={reload} />
        </>
      )}
      {profile !== undefined && (
        <RecoveryForm key={profile?.id} replaces={profile} onDone={reload} />
      )}
    </Page>
  );
}

function Rating({ profile }: { profile: Profile }) {
  return (
    <>
      <div class="profile-head">
        <Portrait of="you" />
        <span>
          <h2>
            <bdi>{playerName(profile)}</bdi>
          </h2>
          <small>
            {tn("{count} rated game", "{count} rated games", profile.rated_games)}
            {isProvisional(profile) && ` – *${t("still settling")}`}
          </small>
        </span>
        <b data-rating={profile.rating}>
          <span class="unseen">{t("Rating")} </span>
          {ratingOf(profile)}
        </b>
      </div>
      <RatingGraph history={profile.history} />
    </>
  );
}

function Nickname({ name, reload }: { name: string } & Pick<Props, "reload">) {
  const typed = useSignal(name);
  const saved = useSignal<string | null>(null);
  const { attempt, problem } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    attempt(async () => {
      await backend.profile.edit({ name: typed.value });
      await reload();
      saved.value = typed.value;
    });
  }
  return (
    <form class="share" onSubmit={submit}>
      <NicknameField value={typed} />
      <button type="submit" class="button" data-does="rename" aria-live="polite">
        {saved.value === typed.value ? t("Saved") : t("Save")}
      </button>
      <Problem text={problem.value} />
    </form>
  );
}

function Listing({ profile, reload }: Props) {
  const { attempt, problem } = useAttempt();
  return (
    <>
      <Choice
        title={t("Show me on the leaderboard")}
        value={profile.listed}
        options={
          [
            [false, t("No")],
            [true, t("Yes")],
          ] as const
        }
        onChange={(listed) => attempt(() => backend.profile.edit({ listed }).finally(reload))}
      />
      <Problem text={problem.value} />
      <a class="button" href="#/leaderboard">
        {t("Leaderboard")}
      </a>
    </>
  );
}

function RecentGames({ profile, games }: { profile: Profile; games: Summary[] }) {
  if (!games.length) return null;
  return (
    <section class="panel">
      <h2>{t("Recent games")}</h2>
      <ul class="games">
        {games.map((game) => {
          const rated = profile.history.find((each) => each.game === game.id);
          return (
            <li key={game.id}>
              <GameLink game={game} note={rated && `${t("Rating")}\u00a0${changeOf(rated)}`} />
              {game.result && (
                <a class="link" href={`#/review/${game.id}`}>
                  {t("Review")}
                </a>
              )}
            </li>
          );
        })}
      </ul>
      <a class="button" href="#/games">
        {t("My games")}
      </a>
    </section>
  );
}

function Blocked({ profile, reload }: Props) {
  const { attempt, problem } = useAttempt();
  if (!profile.blocked.length) return null;
  return (
    <section class="panel">
      <h2>{t("Blocked players")}</h2>
      <ul class="rows">
        {profile.blocked.map((player) => (
          <li key={player.id}>
            <bdi>{playerName(player)}</bdi>
            <button
              type="button"
              class="button"
              onClick={() => attempt(() => backend.profile.unblock(player.id).then(reload))}
            >
              {t("Unblock")}
            </button>
          </li>
        ))}
      </ul>
      <Problem text={problem.value} />
    </section>
  );
}

function Data({ profile, reload }: Props) {
  const { attempt, busy, problem } = useAttempt();
  const isDeleting = useSignal(false);
  const save = async () => download("samurai-profile.json", await backend.profile.export());
  async function remove(): Promise<void> {
    await leaveQueue();
    await backend.profile.delete();
    await reload();
  }
  return (
    <section class="panel">
      <h2>{t("Your data")}</h2>
      <p class="aside">{t("To the host, your profile is {id}.", { id: profile.id })}</p>
      <div class="buttons">
        <button type="button" class="button" data-does="export" onClick={() => attempt(save)}>
          {busy.value ? t("One moment…") : t("Export everything")}
        </button>
        <button
          type="button"
          class="button"
          data-does="delete-profile"
          onClick={() => (isDeleting.value = true)}
        >
          {t("Delete my profile")}
        </button>
      </div>
      <Problem text={problem.value} />
      {isDeleting.value && (
        <Confirm
          title={t("Delete your profile for good?")}
          onConfirm={remove}
          onClose={() => (isDeleting.value = false)}
        >
          <p>
            {t(
              "Your rating, decks, journey and games go with it, and you resign any game that is on. Your opponents keep their copies, without your name.",
            )}
          </p>
        </Confirm>
      )}
    </section>
  );
}
