// The rules of the docs, with real cards and pictured examples between their sections.

import pages from "generated:rules";
import type { ComponentChildren } from "preact";
import { backend } from "../backend";
import { at, type Face, type Setting } from "../backend/types";
import { CardList } from "../cards/CardList";
import { copiesOfFace, Deck, isStandard } from "../cards/deck";
import { useChangeCount } from "../home/house-rules";
import { language } from "../settings";
import { inLanguage, t } from "../text/language";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/Screen";
import { Attacking, Placing, Striking } from "./Examples";

/** With a `game`, the cards are its own, and its house rules and the `seat`'s cards come first. */
export function RulesText({ game, seat = null }: { game?: Setting; seat?: number | null }) {
  const { value: standard, problem } = useLoaded(backend.catalogue.standardFaces);
  const hasOptions = useChangeCount() > 0;
  const faces = game?.faces ?? standard.value ?? [];
  const changed = game?.house_rules.map(inLanguage) ?? [];
  // The examples, and the words about the cards, are of the standard deck.
  const deck = standard.value && isStandard(faces, standard.value) && new Deck(faces);
  const isMine = (face: Face) => Number(seat !== null && at(face.copies, seat) > 0);
  const pictures: Record<string, ComponentChildren> = {
    cards: (
      <>
        <CardList
          faces={[...faces].sort((a, b) => isMine(b) - isMine(a))}
          caption={(face) => copiesOfFace(face, seat)}
        />
        {game?.glossary.map(([title, text]) => (
          <p key={title.en}>
            <b>{inLanguage(title)}:</b> {inLanguage(text)}
          </p>
        ))}
      </>
    ),
    turn: deck && <Placing deck={deck} />,
    attacking: deck && (
      <>
        <Attacking deck={deck} />
        <Striking deck={deck} />
      </>
    ),
    house: <HouseRules />,
  };
  return (
    <div class="prose">
      <Problem text={problem} />
      {!game && hasOptions && (
        <p class="changed">{t("These are the usual rules. Your Options change some of them.")}</p>
      )}
      {changed.length > 0 && (
        <p class="changed">
          <b>{t("In this game:")}</b> {changed.join(" ")}
        </p>
      )}
      {game?.precedence && <p class="changed">{inLanguage(game.precedence)}</p>}
      {pages[language.value].map(({ name, heading, html }) => (
        <section key={name}>
          {/* Our own text, put in by the build. */}
          <div
            dangerouslySetInnerHTML={{
              __html: name === "cards" && !deck ? heading : heading + html,
            }}
          />
          {pictures[name]}
        </section>
      ))}
    </div>
  );
}

function HouseRules() {
  const offered = useLoaded(backend.catalogue.houseRules).value.value;
  if (!offered) return null;
  return (
    <div>
      <p>{t("Choose them under Options, before a game. There are three named sets:")}</p>
      <ul>
        {offered.presets.map(({ preset, name, about }) => (
          <li key={preset}>
            <b>{inLanguage(name)}:</b> {inLanguage(about)}
          </li>
        ))}
      </ul>
      <p>{t("Each rule can also be changed by itself. Its first reading is the usual one.")}</p>
      {offered.readings.map(({ rule, title, options }) => (
        <div key={rule}>
          <h3>{inLanguage(title)}</h3>
          <ul>
            {options.map(({ value, label, about }) => (
              <li key={value}>
                <b>{inLanguage(label)}:</b> {inLanguage(about)}
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p>
        {t("These numbers can be changed too: {names}.", {
          names: offered.amounts.map(({ title }) => inLanguage(title)),
        })}
      </p>
      <p>
        {t(
          "Two of the usual readings depart from the rulebook's letter. If you had to place a card, no hand could grow to the limit. If an Assassination scored for the opponent, nobody would play it.",
        )}
      </p>
    </div>
  );
}
