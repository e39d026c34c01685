// The pool's cards, filtered, each with its copies in the deck.

import { useSignal } from "@preact/signals";
import type { Pool, PoolCard } from "../backend/types";
import { nameOf } from "../cards/deck";
import { inLanguage, t } from "../text/language";
import { IconButton } from "../ui/controls";
import { ReadableCard } from "./DeckCards";
import type { DeckEditing } from "./editing";
import { byCost, clanName } from "./pool";

const ANY = "";

interface Props {
  pool: Pool;
  editing: DeckEditing;
}

export function CardPicker({ pool, editing }: Props) {
  const { clan } = editing;
  const { cards } = editing.draft.value;
  const type = useSignal(ANY);
  const cost = useSignal(ANY);
  // A card that is taken out stays in view, so that the others don't move under the finger.
  const only = useSignal<string[] | null>(null);
  const all = byCost(pool).filter(({ most }) => most > 0);
  // Another clan's cards stay in view while the deck has any, so that they can be taken out.
  const clans = [
    clan.value,
    ...all.flatMap((each) => (each.clan && cards[each.face.id] ? each.clan : [])),
  ];
  const place = (each: PoolCard) => (each.clan === clan.value ? 0 : each.clan ? 2 : 1);
  const shown = [...all]
    .sort((a, b) => (only.value ? 0 : place(a) - place(b)))
    .filter(
      ({ face, clan: own }) =>
        (only.value ? only.value.includes(face.id) : [null, ...clans].includes(own)) &&
        [ANY, face.type].includes(type.value) &&
        [ANY, `${face.cost}`].includes(cost.value),
    );
  const filter = (label: string, value: typeof type, options: [string, string][]) => (
    <select
      class="text-field"
      aria-label={label}
      value={value.value}
      onChange={({ currentTarget }) => (value.value = currentTarget.value)}
    >
      {[...new Map(options)].map(([key, text]) => (
        <option key={key} value={key}>
          {text}
        </option>
      ))}
    </select>
  );
  return (
    <>
      <div class="filters">
        {filter(t("Type"), type, [
          [ANY, t("Any type")],
          ...all.map(({ face }): [string, string] => [face.type, inLanguage(face.type_name)]),
        ])}
        {filter(t("Cost"), cost, [
          [ANY, t("Any cost")],
          ...all.map(({ face }): [string, string] => [
            `${face.cost}`,
            t("Cost {cost}", { cost: face.cost }),
          ]),
        ])}
        <button
          type="button"
          class="button"
          data-does="in-deck"
          aria-pressed={only.value !== null}
          onClick={() => (only.value = only.value ? null : Object.keys(cards))}
        >
          {t("In my deck")}
        </button>
      </div>
      {!shown.length && <p class="aside">{t("No card fits these filters.")}</p>}
      <ul class="card-list picker">
        {shown.map((card) => (
          <Pick key={card.face.id} pool={pool} card={card} editing={editing} />
        ))}
      </ul>
    </>
  );
}

function Pick({ pool, card, editing }: Props & { card: PoolCard }) {
  const { face, most, clan } = card;
  const saved = editing.saved.value;
  const copies = editing.draft.value.cards[face.id] ?? 0;
  const isWrong =
    copies > 0 &&
    (copies > most || ![null, saved.clan].includes(clan)) &&
    saved.cards[face.id] === copies;
  const stepper = (
    <div class="copies-stepper">
      <IconButton
        icon="minus"
        label={t("One {card} fewer", { card: nameOf(face) })}
        idle={!copies}
        onClick={() => copies && editing.setCopies(face.id, copies - 1)}
      />
      <span>
        <b>{t("{count} of {size}", { count: copies, size: most })}</b>
        <small>{clanName(pool, clan)}</small>
      </span>
      <IconButton
        icon="plus"
        label={t("One {card} more", { card: nameOf(face) })}
        idle={copies >= most}
        onClick={() => copies < most && editing.setCopies(face.id, copies + 1)}
      />
    </div>
  );
  return (
    <li data-card={face.id} class={isWrong ? "wrong" : copies ? "taken" : ""}>
      {stepper}
      <ReadableCard face={face}>{stepper}</ReadableCard>
    </li>
  );
}
