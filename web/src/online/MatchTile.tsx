import { Portrait } from "../art/Picture";
import { backend } from "../backend";
import { linkTo } from "../friends/links";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { chosenTerms, findOpponent, search } from "./search";
import { isHosted } from "./site";
import { othersWaiting, termsInWords, useQueue } from "./terms";

/** In the phone app it leads to the server that its build names. */
export function MatchTile({ deck }: { deck?: string }) {
  const server = backend.friendsServer;
  if (isHosted.value && deck === undefined) return <OneTap />;
  if (!isHosted.value && !server) return null;
  const elsewhere = server && {
    href: linkTo(server, "match", deck ?? ""),
    target: "_blank",
    rel: "noreferrer",
  };
  return (
    <a class="tile" data-does="match" href={`#/match/${deck}`} {...elsewhere}>
      <Portrait of="you" />
      <span>
        <b>{t("Quick match")}</b>
        <small>{server ? t("Online, at another site") : t("A rated game against a person")}</small>
      </span>
    </a>
  );
}

function OneTap() {
  const { queue } = useQueue(20);
  const { attempt, problem } = useAttempt();
  const { pace, deck } = chosenTerms.value;
  const isAsked = pace === "slow" && queue?.slow_request;
  const count = queue ? othersWaiting(queue, pace, deck !== null) : 0;
  return (
    <>
      <div class="match-tile">
        <button type="button" class="tile" data-does="match" onClick={() => attempt(findOpponent)}>
          <Portrait of="you" />
          <span>
            <b>
              {search.value
                ? t("Looking for an opponent…")
                : isAsked
                  ? t("Your request is in")
                  : t("Quick match")}
            </b>
            {count > 0 && !search.value && (
              <small class="count">{t("{count} waiting", { count })}</small>
            )}
            <small>{termsInWords(pace, deck !== null)}</small>
          </span>
        </button>
        <a
          class="tile"
          href="#/match"
          aria-label={t("Choose the kind of match")}
          title={t("Choose the kind of match")}
        >
          <Icon name="sliders" />
        </a>
      </div>
      <Problem text={problem.value} />
    </>
  );
}
