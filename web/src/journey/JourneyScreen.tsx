import { useSignal } from "@preact/signals";
import { Portrait } from "../art/Picture";
import { backend } from "../backend";
import type { Journey, Pool, Run } from "../backend/types";
import { CostChart, DeckCards } from "../decks/DeckCards";
import { crestOf, withPool } from "../decks/pool";
import { t, tn } from "../text/language";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Loading, Page, useLoaded } from "../ui/Screen";
import { Departure } from "./Departure";
import { JourneyMap } from "./JourneyMap";
import { Reward } from "./Reward";

const LIVES = 2;

export function JourneyScreen() {
  const { value, problem } = useLoaded(() => withPool(backend.progress.journey()));
  if (!value.value)
    return (
      <Page title={t("Journey")}>
        <Loading problem={problem} />
      </Page>
    );
  const [pool, journey] = value.value;
  const { run } = journey;
  async function update(changing: Promise<Journey>): Promise<void> {
    value.value = [pool, await changing];
    scrollTo(0, 0);
  }
  return (
    <Page title={t("Journey")}>
      {!run || run.seed !== null ? (
        <Departure key={run?.step} pool={pool} journey={journey} update={update} />
      ) : (
        <>
          <Standing pool={pool} run={run} duels={journey.duels} />
          {run.phase === "reward" ? (
            <Reward key={run.step} pool={pool} run={run} update={update} />
          ) : (
            <JourneyMap key={run.step} pool={pool} run={run} update={update} />
          )}
          <GiveUp update={update} />
        </>
      )}
    </Page>
  );
}

function Standing({ pool, run, duels }: { pool: Pool; run: Run; duels: number }) {
  const isLooking = useSignal(false);
  return (
    <div class="standing">
      <Portrait of={crestOf(run.clan)} />
      <span>
        <b>{t("Duel {number} of {duels}", { number: run.wins + 1, duels })}</b>
        <small>{t("Rank {rank}", { rank: run.rank })}</small>
      </span>
      <span
        class="lives"
        role="img"
        aria-label={tn("{count} life left", "{count} lives left", run.lives)}
      >
        {Array.from({ length: LIVES }, (_, index) => (
          <span key={index} class={index < run.lives ? "left" : ""}>
            <Icon name="heart" />
          </span>
        ))}
      </span>
      <button
        type="button"
        class="button"
        data-does="deck"
        onClick={() => (isLooking.value = true)}
      >
        {t("Your deck")}
      </button>
      {isLooking.value && (
        <Dialog title={t("Your deck")} onClose={() => (isLooking.value = false)}>
          <CostChart pool={pool} cards={run.deck} />
          <DeckCards pool={pool} cards={run.deck} />
        </Dialog>
      )}
    </div>
  );
}

function GiveUp({ update }: { update(changing: Promise<Journey>): Promise<void> }) {
  const isAsking = useSignal(false);
  return (
    <>
      <button
        type="button"
        class="link"
        data-does="give-up"
        onClick={() => (isAsking.value = true)}
      >
        {t("Give up this journey")}
      </button>
      {isAsking.value && (
        <Confirm
          title={t("Give up this journey?")}
          yes={t("Give up")}
          no={t("Carry on")}
          onConfirm={() => update(backend.progress.giveUpJourney())}
          onClose={() => (isAsking.value = false)}
        >
          <p>{t("It ends here, and you can begin another.")}</p>
        </Confirm>
      )}
    </>
  );
}
