import { useSignal } from "@preact/signals";
import type { Face } from "../backend/types";
import { digits, inLanguage } from "../text/language";
import { Emblem, Icon } from "../ui/Icon";
import { gistOf, nameOf } from "./deck";
import { breakable, textSize, widthsOf } from "./fit";

const USUAL_EMBLEM = {
  samurai: "crossed-swords",
  tactic: "scroll-unfurled",
  special: "shinto-shrine",
};

export interface Strength {
  attack: number;
  defence: number;
}

interface Props {
  face: Face;
  /** For a samurai on the field. */
  strength?: Strength;
  /** Whether a tap on a keyword explains it. Not where a tap plays the card. */
  explains?: boolean;
}

// With more letters than this, the text leaves no room for the flavour.
const ROOM_FOR_FLAVOUR = 150;

/** It fills its parent, and shows as much as fits. */
export function CardFace({ face, strength, explains }: Props) {
  const name = nameOf(face);
  const [power, defence] = [face.power ?? 0, face.defence ?? 0];
  return (
    <span class={`face ${face.type}`} style={widthsOf(name)} aria-hidden="true">
      {!strength && <span class="cost">{digits(face.cost)}</span>}
      {!strength && face.power !== null && <span class="power">{digits(power)}</span>}
      {!strength && defence !== power && <span class="defence">{digits(defence)}</span>}
      <span class="picture">
        <Emblem name={face.icon} otherwise={USUAL_EMBLEM[face.type]} />
      </span>
      <span class="name" dir="auto">
        {breakable(name)}
      </span>
      <span class="kind">{inLanguage(face.type_name)}</span>
      {strength ? (
        <>
          {face.keywords && <span class="gist keywords">{inLanguage(face.keywords)}</span>}
          <span class="values">
            <Value icon="sword" value={strength.attack} printed={power} />
            <Value icon="shield" value={strength.defence} printed={defence} />
          </span>
        </>
      ) : (
        <>
          <span class="gist">{gistOf(face)}</span>
          <CardText face={face} explains={explains} />
        </>
      )}
    </span>
  );
}

/** Screen readers and keyboards get each meaning from the card's spoken text. */
function CardText({ face, explains }: Props) {
  const asked = useSignal<number | null>(null);
  const open = face.parts[asked.value ?? -1];
  const [text, flavour] = [face.text, face.flavour].map((words) =>
    words ? inLanguage(words) : "",
  );
  const shownFlavour = `${text}${flavour}`.length <= ROOM_FOR_FLAVOUR && explains ? flavour : "";
  const size = textSize(`${text}${shownFlavour}`, face.parts.length);
  const toggle = (index: number | null) => (explains ? () => (asked.value = index) : undefined);
  return (
    <>
      <span class="text" style={{ "--fitting": size }}>
        {face.parts.map(({ term, text }, index) => (
          <span key={index}>
            {term && (
              // biome-ignore lint/a11y: see above
              <b class={explains ? "term asks" : "term"} onClick={toggle(index)}>
                {inLanguage(term)}
              </b>
            )}
            {term && text && ": "}
            {text && inLanguage(text)}
          </span>
        ))}
        {shownFlavour && (
          <span class="flavour" dir="auto">
            {shownFlavour}
          </span>
        )}
      </span>
      {open?.term && open.meaning && (
        // biome-ignore lint/a11y: see above
        <span class="meaning" onClick={toggle(null)}>
          <b>{inLanguage(open.term)}</b>
          {inLanguage(open.meaning)}
        </span>
      )}
    </>
  );
}

function Value({
  icon,
  value,
  printed,
}: {
  icon: "sword" | "shield";
  value: number;
  printed: number;
}) {
  return (
    <span class={`value ${value > printed ? "raised" : value < printed ? "lowered" : ""}`}>
      <Icon name={icon} />
      {digits(value)}
    </span>
  );
}

export function CardBack({ cost }: { cost?: number }) {
  return (
    <span class="back" aria-hidden="true">
      {cost !== undefined && <span class="cost">{digits(cost)}</span>}
      <Emblem name="pagoda" />
    </span>
  );
}
