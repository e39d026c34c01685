import { useSignal } from "@preact/signals";
import { Portrait } from "../art/Picture";
import { backend } from "../backend";
import type { Summary } from "../backend/types";
import { t, tn } from "../text/language";
import { fromMySide } from "../text/opponents";
import { useAttempt } from "../ui/attempt";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { inbox, refreshInbox } from "./inbox";

interface Item {
  href: string;
  title: string;
  detail: string;
  decline?(): Promise<void>;
}

function items(): Item[] {
  const { turns, challenges, rematches } = inbox.value;
  const named = (game: Summary) => ({ name: fromMySide(game).name });
  return [
    ...turns.map((game) => ({
      href: `#/game/${game.id}`,
      title: game.player === game.seat ? t("Your turn") : t("Your game can begin"),
      detail: t("{name}, turn {turn}, {mine} to {theirs}", {
        ...fromMySide(game),
        turn: game.turn,
      }),
    })),
    ...challenges.map((game) => ({
      href: `#/challenge/${game.id}`,
      title: t("A challenge"),
      detail: t("{name} challenges you", named(game)),
      decline: () => backend.matches.declineChallenge(game.id),
    })),
    ...rematches.map((game) => ({
      href: `#/game/${game.id}`,
      title: t("Rematch"),
      detail: t("{name} wants a rematch.", named(game)),
      decline: () => backend.matches.offerRematch(game.id, false),
    })),
  ];
}

const Words = ({ title, detail }: Pick<Item, "title" | "detail">) => (
  <>
    <Portrait of="friend" />
    <span>
      <b>{title}</b>
      <small>{detail}</small>
    </span>
  </>
);

function InboxList() {
  const { attempt, problem } = useAttempt();
  const all = items();
  if (!all.length) return null;
  return (
    <ul class="games inbox">
      {all.map(({ href, decline, ...words }) => (
        <li key={href}>
          <a class="tile" href={href}>
            <Words {...words} />
          </a>
          {decline && (
            <button
              type="button"
              class="link"
              onClick={() => attempt(() => decline().finally(refreshInbox))}
            >
              {t("Turn it down")}
            </button>
          )}
        </li>
      ))}
      {problem.value && (
        <li>
          <Problem text={problem.value} />
        </li>
      )}
    </ul>
  );
}

/** On Home. A single turn opens at once, and anything else as a list. */
export function InboxTile() {
  const isOpen = useSignal(false);
  const all = items();
  const [first] = all;
  if (!first) return null;
  if (all.length === 1 && !first.decline)
    return (
      <a class="tile carry-on" data-does="inbox" href={first.href}>
        <Words {...first} />
      </a>
    );
  const several = tn(
    "{count} game is waiting for you",
    "{count} games are waiting for you",
    all.length,
  );
  return (
    <>
      <button
        type="button"
        class="tile carry-on"
        data-does="inbox"
        onClick={() => (isOpen.value = true)}
      >
        <Words title={first.title} detail={all.length > 1 ? several : first.detail} />
      </button>
      {isOpen.value && (
        <Dialog title={several} onClose={() => (isOpen.value = false)}>
          <InboxList />
        </Dialog>
      )}
    </>
  );
}
