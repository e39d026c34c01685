// What opens over the table.

import { at } from "../api/types";
import { CardList } from "../cards/CardList";
import { changedRules } from "../home/house-rules";
import { t, tn } from "../text/language";
import { Preferences } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { type Sheet, useTable } from "./context";
import { Log } from "./Log";

export function OpenSheet({ sheet, onClose }: { sheet: Sheet; onClose(): void }) {
  const { sitting } = useTable();
  const seat = "seat" in sheet ? sheet.seat : 0;
  const [own, name] = [seat === sitting.teller.you, sitting.nameOf(seat)];
  const titles = {
    menu: t("Menu"),
    log: t("The game so far"),
    resign: t("Give up this game?"),
    deck: own ? t("Your deck") : t("{name}'s deck", { name }),
    discards: own ? t("Your discards") : t("{name}'s discards", { name }),
  };
  return (
    <Dialog title={titles[sheet.kind]} onClose={onClose}>
      {sheet.kind === "menu" && <Menu />}
      {sheet.kind === "log" && <Log events={sitting.log.value} />}
      {sheet.kind === "resign" && <Resign onClose={onClose} />}
      {sheet.kind === "deck" && <DeckList seat={sheet.seat} />}
      {sheet.kind === "discards" && <Discards seat={sheet.seat} />}
    </Dialog>
  );
}

function Menu() {
  const { sitting, open } = useTable();
  const changed = changedRules(sitting.setting.rules);
  return (
    <>
      <div class="buttons">
        <a class="button" href="#/">
          {t("Home")}
        </a>
        {!sitting.state.value.view.result && (
          <button type="button" class="button" onClick={() => open({ kind: "resign" })}>
            {t("Resign")}
          </button>
        )}
      </div>
      <p class="aside">{t("Every move is saved, so you can leave and carry on later.")}</p>
      <Preferences />
      {changed.length > 0 && <h3>{t("House rules")}</h3>}
      {changed.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
    </>
  );
}

function Resign({ onClose }: { onClose(): void }) {
  const { sitting } = useTable();
  const resign = () => {
    sitting.resign();
    onClose();
  };
  return (
    <div class="buttons">
      <button type="button" class="button" onClick={onClose}>
        {t("Play on")}
      </button>
      <button type="button" class="button primary" onClick={resign}>
        {t("Resign")}
      </button>
    </div>
  );
}

const countOf = (cards: readonly (string | null)[], id: string) =>
  cards.filter((card) => card === id).length;

function DeckList({ seat }: { seat: number }) {
  const { sitting } = useTable();
  const { unseen, hand } = at(sitting.state.value.view.sides, seat);
  return (
    <CardList
      faces={sitting.deck.faces.filter((face) => at(face.copies, seat))}
      caption={(face) => {
        const counts = { count: countOf(unseen, face.id), copies: at(face.copies, seat) };
        return hand
          ? t("{count} of {copies} in the deck", counts)
          : t("{count} of {copies} not yet seen", counts);
      }}
    />
  );
}

function Discards({ seat }: { seat: number }) {
  const { sitting } = useTable();
  const cards = at(sitting.board.value.camps, seat).discards.map(({ card }) => card);
  return (
    <>
      <p class="aside">
        {cards.length
          ? t("When the deck runs out, these become the new deck.")
          : t("Nothing has been discarded.")}
      </p>
      <CardList
        faces={sitting.deck.faces.filter((face) => cards.includes(face.id))}
        caption={(face) => tn("{count} card", "{count} cards", countOf(cards, face.id))}
      />
    </>
  );
}
