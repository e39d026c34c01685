// The Shogun, with each side's points closing in on it.

import { at } from "../backend/types";
import { ShogunFace } from "../cards/Card";
import { ClockFace } from "../friends/ClockFace";
import { digits, t, tn } from "../text/language";
import { Icon } from "../ui/Icon";
import { useTable } from "./context";
import { SpotButton } from "./TableCard";

const SHOGUN = { zone: "shogun" } as const;

export function ScoreTrack() {
  const { viewer } = useTable().scene.board.value;
  return (
    <section class="race" aria-label={t("Points")}>
      <Track seat={viewer} />
      <SpotButton spot={SHOGUN} look="shogun">
        <ShogunFace />
        <span class="name" aria-hidden="true">
          {t("Shogun")}
        </span>
      </SpotButton>
      <Track seat={1 - viewer} />
    </section>
  );
}

function Track({ seat }: { seat: number }) {
  const { scene } = useTable();
  const { sides, viewer } = scene.board.value;
  const { points } = at(sides, seat);
  const goal = scene.setting.rules.points_to_win;
  const current = seat !== viewer && scene.busy.value !== "showing";
  const threat = current ? at(scene.state.value.guide.sides, seat).threat : 0;
  const shares = {
    "--goal": goal,
    "--won": Math.min(points, goal),
    "--threat": Math.min(points + threat, goal),
  };
  return (
    <div class={seat === viewer ? "track mine" : "track theirs"}>
      <p class="score">
        <span class="who">
          <bdi>{scene.nameOf(seat)}</bdi>
        </span>{" "}
        <b key={points}>{digits(points)}</b> <small>{t("of {goal}", { goal })}</small>
      </p>
      <span class={goal > 24 ? "bar" : "bar notched"} style={shares} />
      <p class="threat">
        {threat > 0 && <Icon name="sword" />}
        {threat > 0 && (
          <span>
            {points + threat >= goal
              ? t("Threatens to win")
              : tn("Threatens {count} point", "Threatens {count} points", threat)}
          </span>
        )}
        <ClockFace seat={seat} />
      </p>
    </div>
  );
}
