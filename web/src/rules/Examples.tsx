import type { ComponentChildren } from "preact";
import { CardBack, CardFace, ShogunFace, type Strength } from "../cards/Card";
import type { Deck } from "../cards/deck";
import { plus, t } from "../text/language";
import { Icon } from "../ui/Icon";

function Example({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <figure class="example">
      <div aria-hidden="true">{children}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Shown({
  deck,
  id,
  strength,
  badge,
}: {
  deck: Deck;
  id: string;
  strength?: Strength;
  badge?: string;
}) {
  return (
    <span class={badge ? "card marked" : "card"}>
      <CardFace face={deck.face(id)} strength={strength} />
      {badge && <span class="badge">{badge}</span>}
    </span>
  );
}

export function Placing({ deck }: { deck: Deck }) {
  return (
    <Example
      caption={t(
        "A Swordsman costs 2. You pay with two other cards, and it waits face down until your next turn.",
      )}
    >
      <Shown deck={deck} id="swordsman" />
      <Shown deck={deck} id="ashigaru" badge={t("Pay")} />
      <Shown deck={deck} id="war-cry" badge={t("Pay")} />
      <Icon name="on" />
      <span class="card">
        <CardBack cost={2} />
      </span>
    </Example>
  );
}

export function Attacking({ deck }: { deck: Deck }) {
  return (
    <Example
      caption={t(
        "Zen Calm gives each defender 1 more defence. An attack of 3 still defeats the Ashigaru, but not the Swordsman.",
      )}
    >
      <Shown deck={deck} id="swordsman" strength={{ attack: 3, defence: 3 }} />
      <Icon name="on" />
      <Shown deck={deck} id="ashigaru" strength={{ attack: 2, defence: 3 }} badge={t("Falls")} />
      <Shown deck={deck} id="swordsman" strength={{ attack: 3, defence: 4 }} />
      <Shown deck={deck} id="zen-calm" />
    </Example>
  );
}

export function Striking({ deck }: { deck: Deck }) {
  return (
    <Example
      caption={t("With no defender in the way, the Champion strikes the Shogun for 4 points.")}
    >
      <Shown deck={deck} id="champion" strength={{ attack: 4, defence: 4 }} />
      <Icon name="on" />
      <span class="card shogun">
        <ShogunFace />
        <span class="badge">{plus(4)}</span>
      </span>
    </Example>
  );
}
