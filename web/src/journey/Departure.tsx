// Between journeys: how the last one ended, and the choices for the next.

import { useSignal } from "@preact/signals";
import { Portrait } from "../art/Picture";
import { backend } from "../backend";
import type { Journey, Pool, Run } from "../backend/types";
import { DeckCards } from "../decks/DeckCards";
import { clanName, crestOf } from "../decks/pool";
import { digits, inLanguage, t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { CopyField } from "../ui/CopyField";
import { Choice } from "../ui/controls";
import { Problem } from "../ui/Problem";

interface Props {
  pool: Pool;
  journey: Journey;
  update(changing: Promise<Journey>): Promise<void>;
}

export function Departure({ pool, journey, update }: Props) {
  const { run, duels, past } = journey;
  const clan = useSignal(run?.clan ?? pool.starters[0]?.id ?? "");
  const rank = useSignal(journey.rank);
  const seed = useSignal("");
  const { attempt, problem } = useAttempt();
  const begin = () =>
    update(backend.progress.beginJourney({ clan: clan.value, rank: rank.value, seed: seed.value }));
  return (
    <>
      {run ? (
        <>
          <Outcome run={run} journey={journey} />
          <details>
            <summary>{t("Your deck")}</summary>
            <DeckCards pool={pool} cards={run.deck} />
          </details>
        </>
      ) : (
        <p>
          {t(
            "The Black Warlord holds the castle, {duels} duels away. After each win, you may swap a card of your deck for a new one. You may lose once.",
            { duels },
          )}
        </p>
      )}
      <fieldset class="choice clans">
        <legend>{t("Choose your clan")}</legend>
        {pool.clans.map(({ id, name, about }) => (
          <label key={id}>
            <input
              type="radio"
              name="clan"
              value={id}
              checked={id === clan.value}
              onChange={() => (clan.value = id)}
            />
            <Portrait of={crestOf(id)} />
            <span>
              <b>{inLanguage(name)}</b>
              <small>{about && inLanguage(about)}</small>
            </span>
          </label>
        ))}
      </fieldset>
      {journey.rank > 1 && (
        <Choice
          title={t("Rank")}
          about={t("Rivals play better and hold better cards at each rank.")}
          value={rank.value}
          options={Array.from(
            { length: journey.rank },
            (_, index) => [index + 1, digits(index + 1)] as const,
          )}
          onChange={(each) => (rank.value = each)}
        />
      )}
      <button type="button" class="button primary" data-does="begin" onClick={() => attempt(begin)}>
        {t("Set out")}
      </button>
      <Problem text={problem.value} />
      <details>
        <summary>{t("Play a known seed")}</summary>
        <label class="labelled">
          {t("The same seed, clan and rank give the same journey. It opens no new rank.")}
          <input
            class="text-field"
            name="seed"
            dir="ltr"
            maxLength={32}
            autocomplete="off"
            onInput={({ currentTarget }) => (seed.value = currentTarget.value)}
          />
        </label>
      </details>
      {past.length > 0 && (
        <details>
          <summary>{t("Past journeys")}</summary>
          <ul class="past-journeys">
            {past.map((each, index) => (
              <li key={index}>
                {t("{clan}, rank {rank}: {wins} of {duels} won", {
                  ...each,
                  duels,
                  clan: clanName(pool, each.clan),
                })}
                <code>{each.seed}</code>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function Outcome({ run, journey }: { run: Run; journey: Journey }) {
  const isWon = run.phase === "won";
  const opens = isWon && !run.is_seeded && run.rank < journey.ranks;
  return (
    <section class={isWon ? "journey-end won" : "journey-end"}>
      <Portrait of={isWon ? crestOf(run.clan) : "rival-warlord"} />
      <h2>{isWon ? t("The castle is yours") : t("Your journey ends here")}</h2>
      <p>
        {t("You won {wins} of {duels} duels at rank {rank}.", {
          wins: run.wins,
          duels: journey.duels,
          rank: run.rank,
        })}{" "}
        {opens && t("Rank {rank} is open.", { rank: run.rank + 1 })}
      </p>
      <p class="aside">{t("This was its seed:")}</p>
      <div class="share">
        <CopyField text={run.seed ?? ""} label={t("This was its seed:")} />
      </div>
    </section>
  );
}
