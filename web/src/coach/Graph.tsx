import type { Mistake, Review, SeatReview } from "../backend/types";
import { digits, percent, t } from "../text/language";

interface Props {
  review: Review;
  mine: SeatReview;
  numbered: readonly Mistake[];
  /** How much of the game has been judged. */
  share?: number;
}

const MOST_TICKS = 6;

/** Time runs from left to right in both languages, as in the result's picture. */
export function Graph({ review, mine, numbered, share = 1 }: Props) {
  const { chances, seat } = mine;
  const winner = review.result?.winner ?? null;
  const end = winner === null ? 0.5 : Number(winner === seat);
  const along = (step: number) => (100 * share * step) / Math.max(chances.length, 1);
  const down = (chance: number) => 100 * (1 - chance);
  const line = [
    ...chances.flatMap(({ before, after }, step) =>
      [before, after].map((chance) => `${along(step)},${down(chance)}`),
    ),
    `${100 * share},${down(share < 1 ? (chances.at(-1)?.after ?? 0) : end)}`,
  ].join(" ");
  const firsts = chances.flatMap(({ turn }, step) =>
    turn === chances[step - 1]?.turn ? [] : [{ turn, step }],
  );
  const stride = Math.ceil(firsts.length / (MOST_TICKS * share));
  const spoken = firsts.map(({ turn, step }) =>
    t("Turn {turn}: {chance}.", { turn, chance: percent(chances[step]?.before ?? 0) }),
  );
  const at = (step: number) => ({ insetInlineStart: `${along(step)}%` });
  return (
    <figure class="graph">
      <figcaption>{t("Chance of winning, turn by turn")}</figcaption>
      <div
        class="plot"
        dir="ltr"
        role="img"
        aria-label={spoken.join(" ") || t("Chance of winning")}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} ${100 * share},100`} />
          <path d="M0 50H100" />
          <polyline points={line} />
        </svg>
        {[1, 0.5, 0].map((chance) => (
          <span key={chance} class="level-mark" style={{ top: `${down(chance)}%` }}>
            {percent(chance, true)}
          </span>
        ))}
        {firsts
          .filter((_, number) => number % stride === 0)
          .map(({ turn, step }) => (
            <span key={turn} class="turn-mark" style={at(step)}>
              {digits(turn)}
            </span>
          ))}
        {numbered.map(({ index, played }, number) => (
          <span
            key={index}
            class="numeral"
            style={{
              ...at(chances.findIndex((point) => point.index === index)),
              top: `${down(played.chance)}%`,
            }}
          >
            {digits(number + 1)}
          </span>
        ))}
      </div>
    </figure>
  );
}
