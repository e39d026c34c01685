import type { ComponentChildren } from "preact";
import { type Bonus, CardBack, CardFace } from "../cards/Card";
import type { Deck } from "../cards/deck";
import { plus, t } from "../text/language";
import { Emblem, Icon } from "../ui/Icon";

const PLAIN: Bonus = { attack: 0, defence: 0 };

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
  bonus,
  badge,
}: {
  deck: Deck;
  id: string;
  bonus?: Bonus;
  badge?: string;
}) {
  return (
    <span class={badge ? "card marked" : "card"}>
      <CardFace face={deck.face(id)} bonus={bonus} />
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
  const calm = { attack: 0, defence: 1 };
  return (
    <Example
      caption={t(
        "Zen Calm gives each defender 1 more defence. An attack of 3 still defeats the Ashigaru, but not the Swordsman.",
      )}
    >
      <Shown deck={deck} id="swordsman" bonus={PLAIN} />
      <Icon name="on" />
      <Shown deck={deck} id="ashigaru" bonus={calm} badge={t("Falls")} />
      <Shown deck={deck} id="swordsman" bonus={calm} />
      <Shown deck={deck} id="zen-calm" />
    </Example>
  );
}

export function Striking({ deck }: { deck: Deck }) {
  return (
    <Example
      caption={t("With no defender in the way, the Champion strikes the Shogun for 4 points.")}
    >
      <Shown deck={deck} id="champion" bonus={PLAIN} />
      <Icon name="on" />
      <span class="card shogun">
        <Emblem name="pagoda" />
        <span class="badge">{plus(4)}</span>
      </span>
    </Example>
  );
}
