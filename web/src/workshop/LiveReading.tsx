import type { Measure, Reading } from "../backend/backend";
import type { WorkshopInfo } from "../backend/types";
import { decimal, inLanguage, percent, t, tn } from "../text/language";
import { Choice } from "../ui/controls";
import { Problem } from "../ui/Problem";
import { isLive, type LiveState, wantsReadings } from "./live-reading";
import { running } from "./study";

const margin = (reach: number) => `±${decimal(100 * reach)}`;
const isolated = (text: string) => `\u2066${text}\u2069`;
const wins = ([value, reach]: Measure) =>
  isolated(`${value < -0.0005 ? "−" : "+"}${decimal(Math.abs(100 * value))} ${margin(reach)}`);
const share = ([value, reach]: Measure) => isolated(`${percent(value, true)} ${margin(reach)}`);

interface Props {
  info: WorkshopInfo;
  live: LiveState;
  isPlayable: boolean;
}

export function LiveReading({ info, live: { reading, isDone, problem }, isPlayable }: Props) {
  if (info.closed.balance) return null;
  const isShown = isLive(info) && isPlayable && !problem;
  return (
    <section
      class={isLive(info) ? "live-reading on" : "live-reading"}
      data-reading={isDone ? "done" : reading ? "going" : "none"}
    >
      <Choice
        title={t("Measure the balance as I edit")}
        value={isLive(info)}
        options={
          [
            [true, t("On")],
            [false, t("Off")],
          ] as const
        }
        onChange={(value) => (wantsReadings.value = value)}
      />
      {isShown && reading && <p>{summary(reading).join(" ")}</p>}
      {isShown && <p class="aside">{status(reading, isDone)}</p>}
      <Problem text={problem ?? ""} />
    </section>
  );
}

function summary(reading: Reading): string[] {
  const { first_player, deck_1, typical_worth, even_head_start, notes } = reading;
  return [
    ...notes.map(inLanguage),
    t("The first player wins {share}.", { share: share(first_player) }),
    even_head_start &&
      tn(
        "A head start of about {count} point for the second player would even that.",
        "A head start of about {count} points for the second player would even that.",
        even_head_start,
      ),
    deck_1 && t("Deck 1 wins {share}.", { share: share(deck_1) }),
    typical_worth &&
      t(
        "Under each card are the wins in 100 games that a copy adds. A typical card adds {worth}.",
        {
          worth: wins(typical_worth),
        },
      ),
  ].filter((sentence) => typeof sentence === "string");
}

function status(reading?: Reading, isDone?: boolean): string {
  if (running.value && !isDone) return t("It waits until the report is ready.");
  if (!reading) return t("Bots are playing…");
  return isDone
    ? tn("From {count} game.", "From {count} games.", reading.games)
    : tn("{count} game so far…", "{count} games so far…", reading.games);
}

export function CardReading({ live: { reading }, index }: { live: LiveState; index: number }) {
  const card = reading?.cards[index];
  if (!reading || !card?.worth) return null;
  const doubt = t("Weak, or the bot misplays it");
  const verdicts: Record<string, string> = {
    "too-strong": t("Too strong"),
    strong: t("Stronger than most"),
    misplayed: t("The bot may misplay it"),
    "too-weak": card.is_sure ? t("Too weak") : doubt,
    weak: card.is_sure ? t("Weaker than most") : doubt,
    "rarely-revealed": t("Seldom played"),
  };
  return (
    <p class="card-reading" data-verdict={card.verdict}>
      {t("Worth {worth}", { worth: wins(card.worth) })}
      {card.verdict && <b>{verdicts[card.verdict]}</b>}
      {!card.verdict && card.worth[0] < -0.0005 && <b>{t("Weak, or only unlucky")}</b>}
    </p>
  );
}
