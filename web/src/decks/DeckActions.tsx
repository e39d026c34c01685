// What can be done with a legal deck: play it, try it out, and share it.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Portrait } from "../art/Picture";
import { backend } from "../backend";
import type { DeckTrial, Pool } from "../backend/types";
import { FriendOptions } from "../friends/FriendOptions";
import { linkTo, ownAddress } from "../friends/links";
import { ShareLink } from "../friends/ShareLink";
import { chosenOptions } from "../home/house-rules";
import { useNewGame } from "../home/new-game";
import { Opponents } from "../home/Opponents";
import { MatchTile } from "../online/MatchTile";
import { inLanguage, percent, t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { DeckSelect } from "./DeckSelect";
import { crestOf } from "./pool";

/** With no `code`, the deck isn't legal yet. */
export function DeckActions({ pool, code }: { pool: Pool; code: string | null }) {
  const sheet = useSignal<"play" | "trial" | "share" | null>(null);
  const titles = { play: t("Play"), trial: t("Quick trial"), share: t("Share") };
  return (
    <div class="buttons deck-actions">
      {(["play", "trial", "share"] as const).map((each) => (
        <button
          key={each}
          type="button"
          class={each === "play" ? "button primary" : "button"}
          data-does={each}
          aria-disabled={!code || undefined}
          onClick={() => (sheet.value = code ? each : null)}
        >
          {titles[each]}
        </button>
      ))}
      {sheet.value && code && (
        <Dialog title={titles[sheet.value]} onClose={() => (sheet.value = null)}>
          {sheet.value === "play" && <Play deck={code} />}
          {sheet.value === "trial" && <Trial pool={pool} deck={code} />}
          {sheet.value === "share" && <Share code={code} />}
        </Dialog>
      )}
    </div>
  );
}

function Play({ deck }: { deck: string }) {
  const { start, problem } = useNewGame();
  const theirs = useSignal("");
  const isInviting = useSignal(false);
  const { rules, ...others } = chosenOptions();
  // With none chosen, the pool's own head start holds.
  const options = {
    ...others,
    rules: { ...rules, head_start: rules.head_start || undefined },
    deck,
  };
  if (isInviting.value) return <FriendOptions options={options} />;
  return (
    <>
      <DeckSelect title={t("The opponent's deck")} value={theirs} none={t("Any starter deck")} />
      <Opponents
        friendsServer={backend.friendsServer && linkTo(backend.friendsServer, "deck", deck)}
        onInvite={() => (isInviting.value = true)}
        onStart={(opponent) => start({ opponent, ...options, opponent_deck: theirs.value || null })}
      />
      <MatchTile deck={deck} />
      <Problem text={problem.value} />
    </>
  );
}

function Trial({ pool, deck }: { pool: Pool; deck: string }) {
  const results = useSignal<DeckTrial[]>([]);
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    let left = false;
    attempt(async () => {
      for (const { id } of pool.starters)
        if (!left) results.value = [...results.value, await backend.progress.tryDeck(deck, id)];
    });
    return () => {
      left = true;
    };
  }, []);
  const [first] = results.value;
  return (
    <>
      <p>{t("How often your deck wins against each starter, with a bot playing both sides.")}</p>
      <ul class="trial" aria-live="polite">
        {pool.starters.map(({ id, name }) => {
          const share = results.value.find(({ against }) => against === id)?.share;
          return (
            <li key={id} style={{ "--share": share ?? 0 }}>
              <Portrait of={crestOf(id)} />
              <span>{inLanguage(name)}</span>
              <b>{share === undefined ? "…" : percent(share, true)}</b>
            </li>
          );
        })}
      </ul>
      {first && (
        <p class="aside">
          {t("{games} games each, so a figure may be off by {margin}.", {
            games: first.games,
            margin: percent(Math.max(...results.value.map(({ margin }) => margin))),
          })}
        </p>
      )}
      <Problem text={problem.value} />
    </>
  );
}

function Share({ code }: { code: string }) {
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  return (
    <>
      <p>{t("Anyone can open this deck by its code, under Decks.")}</p>
      <div class="share">
        <CopyField text={code} label={t("The deck's code")} />
      </div>
      {!isLocal && (
        <ShareLink link={linkTo(ownAddress(), "deck", code)} label={t("The deck's link")} qr />
      )}
    </>
  );
}
