import type { Profile } from "../backend/types";
import { asRating } from "../online/ratings";
import { t } from "../text/language";

const STEP = 50;

export function RatingGraph({ history }: Pick<Profile, "history">) {
  const [first] = history;
  if (!first) return null;
  const ratings = [first.before, ...history.map(({ after }) => after)];
  const low = STEP * Math.ceil(Math.min(...ratings) / STEP - 1);
  const high = STEP * Math.floor(Math.max(...ratings) / STEP + 1);
  const down = (rating: number) => (100 * (high - rating)) / (high - low);
  const line = ratings
    .map((rating, at) => `${(100 * at) / history.length},${down(rating)}`)
    .join(" ");
  return (
    <figure class="graph">
      <figcaption>{t("Your rating, game by game")}</figcaption>
      <div class="plot" role="img" aria-label={ratings.slice(-20).map(asRating).join(", ")}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        {[high, (high + low) / 2, low].map((rating) => (
          <span key={rating} class="level-mark" style={{ top: `${down(rating)}%` }}>
            {asRating(rating)}
          </span>
        ))}
      </div>
    </figure>
  );
}
