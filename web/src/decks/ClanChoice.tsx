import { useSignal } from "@preact/signals";
import type { Pool } from "../backend/types";
import { inLanguage, t, tn } from "../text/language";
import { Confirm } from "../ui/Confirm";
import { Choice } from "../ui/controls";
import type { DeckEditing } from "./editing";
import { aboutClan, clanName, poolCard, total } from "./pool";

/** A deck has one clan, so choosing another takes the first one's cards out. */
export function ClanChoice({ pool, editing }: { pool: Pool; editing: DeckEditing }) {
  const { cards } = editing.draft.value;
  const { clan } = editing;
  const asked = useSignal<string | null>(null);
  const fitting = (id: string) =>
    Object.fromEntries(
      Object.entries(cards).filter(([card]) => (poolCard(pool, card)?.clan ?? id) === id),
    );
  const lostBy = (id: string) => total(cards) - total(fitting(id));
  const next = asked.value;
  return (
    <>
      <Choice
        title={t("Clan")}
        about={aboutClan(pool, clan.value)}
        value={clan.value}
        options={pool.clans.map(({ id, name }) => [id, inLanguage(name)] as const)}
        onChange={(id) => ((lostBy(id) ? asked : clan).value = id)}
      />
      {next && (
        <Confirm
          title={t("Change to the {clan} clan?", { clan: clanName(pool, next) })}
          yes={t("Change the clan")}
          no={t("Keep the deck")}
          onConfirm={async () => {
            editing.change({ cards: fitting(next) });
            clan.value = next;
          }}
          onClose={() => (asked.value = null)}
        >
          <p>
            {tn(
              "That takes {count} card of another clan out of this deck. Neutral cards stay.",
              "That takes {count} cards of another clan out of this deck. Neutral cards stay.",
              lostBy(next),
            )}
          </p>
        </Confirm>
      )}
    </>
  );
}
