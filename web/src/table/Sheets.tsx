// What opens over the table.

import type { ComponentChildren } from "preact";
import { backend } from "../backend";
import { at } from "../backend/types";
import { CardList } from "../cards/CardList";
import { cardCount } from "../cards/deck";
import { aboutTheirCopies } from "../coach/counter";
import { GameLinks } from "../friends/GameLinks";
import { PhraseButtons } from "../friends/Phrases";
import { StorageWarning } from "../friends/StorageWarning";
import { NotKeptWarning } from "../games/NotKeptWarning";
import { OpponentActions } from "../online/Opponent";
import { isHosted } from "../online/site";
import { RulesText } from "../rules/RulesText";
import { t } from "../text/language";
import { Preferences } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { titleOf } from "./card-details";
import { useTable } from "./context";
import { Details } from "./Details";
import { Log } from "./Log";
import type { Sheet } from "./scene";

interface Props {
  onResign?(): void;
  onSay?(phrase: string): void;
  onHide?(): void;
}

export function Sheets({ onResign, onSay, onHide }: Props) {
  const { scene } = useTable();
  const sheet = scene.sheet.value;
  if (!sheet) return null;

  function say(phrase: string): void {
    onSay?.(phrase);
    scene.open(null);
  }

  function contents(sheet: Sheet): [string, ComponentChildren] {
    const seat = "seat" in sheet ? sheet.seat : 0;
    const [own, name] = [seat === scene.you, scene.nameOf(seat)];
    switch (sheet.kind) {
      case "menu":
        return [t("Menu"), <Menu key="menu" canResign={Boolean(onResign)} onHide={onHide} />];
      case "log":
        return [t("The game so far"), <Log key="log" events={scene.log.value} />];
      case "rules":
        return [t("Rules"), <RulesText key="rules" game={scene.setting} seat={scene.you} />];
      case "resign":
        return [
          scene.isShared
            ? t("Does {name} give up?", { name: scene.nameOf(scene.board.value.viewer) })
            : t("Give up this game?"),
          <Resign key="resign" onResign={onResign} />,
        ];
      case "deck":
        return [
          own ? t("Your deck") : t("{name}'s deck", { name }),
          <DeckList key="deck" seat={seat} />,
        ];
      case "discards":
        return [
          own ? t("Your discards") : t("{name}'s discards", { name }),
          <Discards key="discards" seat={seat} />,
        ];
      case "phrases":
        return [t("Say something"), <PhraseButtons key="phrases" onSay={say} />];
      case "links":
        return [t("Share"), <GameLinks key="links" />];
      case "opponent":
        return [t("Your opponent"), <OpponentActions key="opponent" id={scene.id} />];
      case "card":
        return [titleOf(sheet.spot, scene), <Details key="card" spot={sheet.spot} />];
    }
  }

  const [title, body] = contents(sheet);
  return (
    <Dialog key={sheet.kind} title={title} onClose={() => scene.open(null)}>
      {body}
    </Dialog>
  );
}

function Menu({ canResign, onHide }: { canResign: boolean; onHide?: () => void }) {
  const { open, setting, isWatching } = useTable().scene;
  const keys = [
    ["← ↑ → ↓", t("Move among the cards")],
    ["Enter", t("Choose what has the focus")],
    ["1–9", t("Choose among the marked cards")],
    ["C", t("Confirm")],
    ["Esc", t("Cancel")],
    ["E", t("Place no card, or end the turn")],
    ["A", t("Strike the Shogun with all who can")],
    ["Z", t("Enlarge the card")],
    ["H", t("Hint")],
    ["U", t("Take back my move")],
    ["L", t("The game so far")],
    ["R", t("Rules")],
    ["M", t("Menu")],
  ];
  return (
    <>
      <div class="buttons">
        <a class="button" href="#/">
          {t("Home")}
        </a>
        {onHide && (
          <button type="button" class="button" data-does="hide" onClick={onHide}>
            {t("Hide my cards")}
          </button>
        )}
        {setting.puzzle && (
          <a class="button" href="#/puzzles">
            {t("All puzzles")}
          </a>
        )}
        <button type="button" class="button" onClick={() => open({ kind: "rules" })}>
          {t("Rules")}
        </button>
        {setting.friends && (
          <button
            type="button"
            class="button"
            data-does="links"
            onClick={() => open({ kind: "links" })}
          >
            {t("Share")}
          </button>
        )}
        {setting.friends && isHosted.value && !isWatching && (
          <button
            type="button"
            class="button"
            data-does="opponent"
            onClick={() => open({ kind: "opponent" })}
          >
            {t("Your opponent")}
          </button>
        )}
        {canResign && (
          <button type="button" class="button" onClick={() => open({ kind: "resign" })}>
            {t("Resign")}
          </button>
        )}
      </div>
      {canResign && setting.friends?.clock ? (
        <p class="caution">{t("Your clock runs even if you leave the table.")}</p>
      ) : (
        backend.isKeepingGames && (
          <p class="aside">{t("Every move is saved, so you can leave and carry on later.")}</p>
        )
      )}
      <NotKeptWarning />
      {setting.friends && <StorageWarning />}
      <Preferences />
      <details>
        <summary>{t("Keyboard")}</summary>
        <dl class="keys">
          {keys.map(([key, does]) => (
            <div key={key}>
              <dt>
                <kbd dir="ltr">{key}</kbd>
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </details>
    </>
  );
}

function Resign({ onResign }: { onResign?: () => void }) {
  const { open, setting, room } = useTable().scene;
  const resign = () => {
    onResign?.();
    open(null);
  };
  return (
    <>
      {room.value?.pace && <p>{t("This game is rated.")}</p>}
      {setting.opponent === "journey" && <p>{t("In your journey, that counts as a defeat.")}</p>}
      <div class="buttons">
        <button type="button" class="button" onClick={() => open(null)}>
          {t("Play on")}
        </button>
        <button type="button" class="button primary" onClick={resign}>
          {t("Resign")}
        </button>
      </div>
    </>
  );
}

const countOf = (cards: readonly (string | null)[], id: string) =>
  cards.filter((card) => card === id).length;

function DeckList({ seat }: { seat: number }) {
  const { scene } = useTable();
  const { unseen, hand, known = [] } = at(scene.state.value.view.sides, seat);
  return (
    <CardList
      compact
      faces={scene.deck.faces.filter((face) => at(face.copies, seat))}
      caption={(face) => {
        const counts = { count: countOf(unseen, face.id), copies: at(face.copies, seat) };
        if (!hand && known.includes(face.id))
          return t("{count} of {copies} known to be in hand", {
            ...counts,
            count: countOf(known, face.id),
          });
        return hand
          ? t("{count} of {copies} in the deck", counts)
          : (aboutTheirCopies(face, scene) ?? t("{count} of {copies} not yet seen", counts));
      }}
    />
  );
}

function Discards({ seat }: { seat: number }) {
  const { scene } = useTable();
  const cards = at(scene.board.value.sides, seat).discards.map(({ card }) => card);
  return (
    <>
      <p class="aside">
        {cards.length
          ? t("When the deck runs out, these become the new deck.")
          : t("Nothing has been discarded.")}
      </p>
      <CardList
        compact
        faces={scene.deck.faces.filter((face) => cards.includes(face.id))}
        caption={(face) => cardCount(countOf(cards, face.id))}
      />
    </>
  );
}
