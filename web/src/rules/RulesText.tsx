// The rules of the docs, with real cards and pictured examples between their sections.

import pages from "generated:rules";
import type { ComponentChildren } from "preact";
import { call } from "../api/client";
import type { Face } from "../api/types";
import { CardList } from "../cards/CardList";
import { Deck } from "../cards/deck";
import { language } from "../settings";
import { t, tn } from "../text/language";
import { useLoaded } from "../ui/Screen";
import { Attacking, Placing, Striking } from "./Examples";

export function RulesText({ changed = [] }: { changed?: string[] }) {
  const faces = useLoaded(() => call<Face[]>("cards/standard")).value.value;
  const deck = faces && new Deck(faces);
  const pictures: Record<string, ComponentChildren> = !deck
    ? {}
    : {
        cards: (
          <CardList
            faces={deck.faces}
            caption={({ copies }) => tn("{count} card", "{count} cards", copies[0])}
          />
        ),
        turn: <Placing deck={deck} />,
        attacking: (
          <>
            <Attacking deck={deck} />
            <Striking deck={deck} />
          </>
        ),
      };
  return (
    <div class="prose">
      {changed.length > 0 && (
        <p class="changed">
          <b>{t("In this game:")}</b> {changed.join(" ")}
        </p>
      )}
      {pages[language.value].map(({ name, html }) => (
        <section key={name}>
          {/* Our own text, put in by the build. */}
          <div dangerouslySetInnerHTML={{ __html: html }} />
          {pictures[name]}
        </section>
      ))}
    </div>
  );
}
