import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Picture, Portrait } from "../art/Picture";
import { backend } from "../backend";
import type { BackendError } from "../backend/errors";
import type { Journey, Pool, Run, Stop } from "../backend/types";
import { DeckCards } from "../decks/DeckCards";
import { aboutHeadStart, clanName, crestOf } from "../decks/pool";
import { useOpening } from "../home/new-game";
import { inLanguage, t } from "../text/language";
import { describe } from "../text/opponents";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { RivalIntroduction } from "./RivalIntroduction";

/** Behind each stage, from the home village to the castle. */
const SCENERY = [
  { land: "village", sky: "dawn" },
  { land: "hills", sky: "day" },
  { land: "bamboo", sky: "jade" },
  { land: "sea", sky: "day" },
  { land: "pines", sky: "gold" },
  { land: "moor", sky: "storm" },
  { land: "mountain", sky: "dusk" },
  { land: "castle", sky: "night" },
];

interface Props {
  pool: Pool;
  run: Run;
  update(changing: Promise<Journey>): Promise<void>;
}

export function JourneyMap({ pool, run, update }: Props) {
  const chosen = useSignal<[stage: number, place: number] | null>(null);
  const next = useRef<HTMLLIElement>(null);
  // Before the input guard looks at what has come under the finger.
  useLayoutEffect(
    () => void (run.wins > 0 && next.current?.scrollIntoView({ block: "center" })),
    [],
  );
  const { open, problem } = useOpening();
  const isOpen = (stage: number, place: number) => stage === run.wins && run.roads.includes(place);
  const fight = (place: number) =>
    backend.progress.fight(run.step, place).catch(async (error: BackendError) => {
      if (!error.isTemporary) await update(backend.progress.journey()); // another tab has moved on
      throw error;
    });
  const [stage = -1, place = -1] = chosen.value ?? [];
  const stop = run.stages[stage]?.[place];
  const [verb, advice] = run.is_fighting
    ? [t("Carry on"), t("Your duel is under way.")]
    : run.phase === "duel"
      ? [t("Fight again"), t("The same rival waits, with a new deal.")]
      : [t("Fight"), run.roads.length > 1 ? t("Choose your road.") : t("One road leads on.")];
  return (
    <>
      <ol class="journey-map">
        {run.stages.map((stops, stage) => (
          <li key={stage} ref={stage === run.wins ? next : undefined}>
            {stage === run.wins && <p class="advice">{advice}</p>}
            <Picture recipe={SCENERY[stage] ?? {}} look="scenery" />
            <Roads run={run} stage={stage} />
            {stops.map((stop, place) => (
              <StopButton
                key={place}
                pool={pool}
                stop={stop}
                look={
                  isOpen(stage, place)
                    ? "open"
                    : stage > run.wins
                      ? "ahead"
                      : run.path[stage] === place
                        ? "beaten"
                        : "passed"
                }
                onClick={() => (chosen.value = [stage, place])}
              />
            ))}
          </li>
        ))}
      </ol>
      {stop && (
        <Dialog title={inLanguage(stop.rival.title)} onClose={() => (chosen.value = null)}>
          <RivalIntroduction rival={stop.rival} twist={stop.twist} />
          <ul class="terms">
            <li>
              {t("{clan} deck. Plays as the {level} does.", {
                clan: clanName(pool, stop.clan),
                level: describe(stop.level).name,
              })}
            </li>
            <li>{aboutHeadStart(pool)}</li>
            {stop.is_elite && (
              <li>{t("Elite: a harder duel, for two new cards in place of one.")}</li>
            )}
            {stop.exits.length > 0 && (
              <li>
                {t("A win may bring you a card of the {clan} clan.", {
                  clan: clanName(pool, stop.clan),
                })}
              </li>
            )}
          </ul>
          {isOpen(stage, place) && (
            <button
              type="button"
              class="button primary"
              data-does="fight"
              onClick={() => open(() => fight(place))}
            >
              {verb}
            </button>
          )}
          <Problem text={problem.value} />
          <details>
            <summary>{t("Their deck")}</summary>
            <DeckCards pool={pool} cards={stop.deck} />
          </details>
        </Dialog>
      )}
    </>
  );
}

/** From this stage's stops to the next one's. */
function Roads({ run, stage }: { run: Run; stage: number }) {
  const [from = [], to = []] = run.stages.slice(stage);
  const x = (place: number, stops: unknown[]) => `${(100 * (place + 0.5)) / stops.length}%`;
  const isTaken = (place: number, exit: number) =>
    run.path[stage] === place && stage < run.wins && (run.path[stage + 1] ?? exit) === exit;
  return (
    <svg class="roads" aria-hidden="true">
      {from.flatMap(({ exits }, place) =>
        exits.map((exit) => (
          <line
            key={`${place} ${exit}`}
            class={isTaken(place, exit) ? "taken" : ""}
            x1={x(place, from)}
            x2={x(exit, to)}
            y1="0"
            y2="100%"
          />
        )),
      )}
    </svg>
  );
}

interface StopProps {
  pool: Pool;
  stop: Stop;
  look: "open" | "ahead" | "beaten" | "passed";
  onClick(): void;
}

function StopButton({ pool, stop, look, onClick }: StopProps) {
  const note = stop.is_elite ? t("Elite") : stop.twist && inLanguage(stop.twist.name);
  const standing = { open: t("Next"), beaten: t("Beaten"), ahead: "", passed: "" }[look];
  return (
    <button
      type="button"
      class={`stop ${look} ${stop.exits.length ? "" : "boss"}`}
      onClick={onClick}
    >
      <span class="medallion">
        <Portrait of={`rival-${stop.rival.id}`} />
        <Portrait of={crestOf(stop.clan)} look="portrait crest" />
        {look === "beaten" && <Icon name="tick" />}
      </span>
      <b>{inLanguage(stop.rival.name)}</b>
      {note && <small class={stop.is_elite ? "elite" : ""}>{note}</small>}
      <span class="unseen">{`${clanName(pool, stop.clan)}. ${standing}`}</span>
    </button>
  );
}
