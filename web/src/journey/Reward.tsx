import { useSignal } from "@preact/signals";
import { backend } from "../backend";
import type { Face, Journey, Pool, Run } from "../backend/types";
import { CardFace } from "../cards/Card";
import { cardCount, nameOf, paragraphsOf, spoken } from "../cards/deck";
import { clanName, facesIn, poolCard } from "../decks/pool";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";

interface Props {
  pool: Pool;
  run: Run;
  update(changing: Promise<Journey>): Promise<void>;
}

export function Reward({ pool, run, update }: Props) {
  const taken = useSignal<Face | null>(null);
  const { attempt, problem } = useAttempt();
  const choose = (take: string | null, drop: string | null) =>
    attempt(() => update(backend.progress.chooseReward(run.step, take, drop)));
  const offered = run.offer.flatMap((id) => poolCard(pool, id) ?? []);
  return (
    <>
      <h2>
        {run.rewards > 1
          ? t("Choose a card. Another choice follows.")
          : t("Choose a card for your deck")}
      </h2>
      <div class="rewards">
        {offered.map(({ face, clan }) => (
          <button
            key={face.id}
            type="button"
            class="tile"
            data-card={face.id}
            onClick={() => (taken.value = face)}
          >
            <span class="card" role="img" aria-label={spoken(face)}>
              <CardFace face={face} />
            </span>
            <span aria-hidden="true">
              <b>{nameOf(face)}</b>
              <small>{clanName(pool, clan)}</small>
              {paragraphsOf(face).join(" ")}
            </span>
          </button>
        ))}
      </div>
      <button type="button" class="link" data-does="keep-deck" onClick={() => choose(null, null)}>
        {t("Take none of these")}
      </button>
      {taken.value ? (
        <Swap
          pool={pool}
          run={run}
          card={taken.value}
          onSwap={choose}
          onClose={() => (taken.value = null)}
          problem={problem.value}
        />
      ) : (
        <Problem text={problem.value} />
      )}
    </>
  );
}

interface SwapProps extends Pick<Props, "pool" | "run"> {
  card: Face;
  problem: string;
  onSwap(take: string, drop: string): void;
  onClose(): void;
}

function Swap({ pool, run, card, problem, onSwap, onClose }: SwapProps) {
  // Recruits come first, since they are the ones to replace.
  const isRecruit = (face: Face) => Number(!face.copies[0]);
  const faces = facesIn(pool, run.deck)
    .filter(({ id }) => id !== card.id)
    .sort((a, b) => isRecruit(b) - isRecruit(a));
  const dropped = useSignal<Face | null>(null);
  const drop = dropped.value;
  return (
    <Dialog title={t("Which card makes room?")} onClose={onClose}>
      <p class="aside">
        <b>{t("Coming in: {card}.", { card: nameOf(card) })}</b> {paragraphsOf(card).join(" ")}
      </p>
      <ul class="card-list compact">
        {faces.map((face) => (
          <li key={face.id}>
            <button
              type="button"
              class="card droppable"
              data-card={face.id}
              aria-pressed={face === drop}
              onClick={() => (dropped.value = face)}
            >
              <span class="unseen">{spoken(face)}</span> <CardFace face={face} />
            </button>
            {cardCount(run.deck[face.id] ?? 0)}
          </li>
        ))}
      </ul>
      <div class="swap">
        <p class="aside">{drop && paragraphsOf(drop).join(" ")}</p>
        <Problem text={problem} />
        <button
          type="button"
          class="button primary"
          data-does="swap"
          aria-disabled={!drop || undefined}
          onClick={() => drop && onSwap(card.id, drop.id)}
        >
          {drop
            ? t("Swap one {old} for {card}", { old: nameOf(drop), card: nameOf(card) })
            : t("Choose a card to swap for {card}", { card: nameOf(card) })}
        </button>
      </div>
    </Dialog>
  );
}
