import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { backend } from "../backend";
import type { FirstTry } from "../backend/types";
import { aboutHeadStart, clanName, withPool } from "../decks/pool";
import { useOpening } from "../home/new-game";
import { RivalIntroduction } from "../journey/RivalIntroduction";
import { language } from "../settings";
import { inLanguage, t } from "../text/language";
import { copyFrom } from "../ui/CopyField";
import { Problem } from "../ui/Problem";
import { Loading, Page, useLoaded } from "../ui/Screen";

const MOST_STARS = 4;

export function DailyScreen() {
  const { value, problem: unloaded } = useLoaded(() => withPool(backend.progress.daily()));
  const { open, problem } = useOpening();
  if (!value.value)
    return (
      <Page title={t("Daily")}>
        <Loading problem={unloaded} />
      </Page>
    );
  const [pool, { date, rival, twist, clans, stars, duel, puzzle, share }] = value.value;
  const locale = language.value === "fa" ? "fa-u-ca-persian" : "en-GB";
  const day = new Date(date).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
  const button = (kind: "duel" | "puzzle", first: FirstTry | null) => (
    <button
      type="button"
      class={first && first.outcome !== "playing" ? "button" : "button primary"}
      data-does={`daily-${kind}`}
      onClick={() => open(() => backend.progress.startDaily(kind))}
    >
      {!first
        ? t("Play")
        : first.outcome === "playing"
          ? t("Carry on")
          : t("Play again, for practice")}
    </button>
  );
  return (
    <Page title={t("Daily")}>
      <p>
        <b>{day}.</b>{" "}
        {t("Everyone gets the same duel and puzzle today. Only your first try counts.")}
      </p>
      <Problem text={problem.value} />
      {/* Only the browser knows the Persian calendar. */}
      {share && <Result text={inLanguage(share).replace(date, day)} />}
      <section class="daily">
        <h2>{t("A duel with {name}", { name: inLanguage(rival.title) })}</h2>
        <RivalIntroduction rival={rival} twist={twist} />
        <p>
          {t("You lead the {mine} clan against the {theirs} clan.", {
            mine: clanName(pool, clans[0]),
            theirs: clanName(pool, clans[1]),
          })}{" "}
          {aboutHeadStart(pool)}
        </p>
        {button("duel", duel)}
      </section>
      <section class="daily">
        <h2>
          {t("Today's puzzle")}{" "}
          <span
            class="stars"
            role="img"
            aria-label={t("Difficulty {stars} of {most}", { stars, most: MOST_STARS })}
          >
            {"★".repeat(stars).padEnd(MOST_STARS, "☆")}
          </span>
        </h2>
        <p>{t("Win in one turn, whatever your opponent holds.")}</p>
        {button("puzzle", puzzle)}
      </section>
      <p class="aside">{t("New ones come at midnight UTC.")}</p>
    </Page>
  );
}

function Result({ text }: { text: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const copied = useSignal(false);
  const copy = async () => {
    if (field.current) copied.value = await copyFrom(field.current);
  };
  return (
    <section class="daily">
      <textarea
        ref={field}
        class="text-field"
        readOnly
        rows={5}
        value={text}
        aria-label={t("Result")}
      />
      <div class="buttons">
        <button type="button" class="button" data-does="copy" aria-live="polite" onClick={copy}>
          {copied.value ? t("Copied") : t("Copy")}
        </button>
        {"share" in navigator && (
          <button
            type="button"
            class="button"
            onClick={() => navigator.share({ text }).catch(() => {})}
          >
            {t("Send")}
          </button>
        )}
      </div>
    </section>
  );
}
