import { useSignal } from "@preact/signals";
import { Picture, Portrait } from "../art/Picture";
import type { Face } from "../backend/types";
import { digits, inLanguage } from "../text/language";
import { Icon } from "../ui/Icon";
import { gistOf, nameOf } from "./deck";
import { breakable, textSize, widthsOf } from "./fit";

const TYPE_ICONS = { tactic: "bolt", special: "gate" } as const;
// The printed cards have the same shapes.
const BURST =
  "M12 0.2L15.6 3.2L20.3 3.7L20.8 8.4L23.8 12L20.8 15.6L20.3 20.3L15.6 20.8L12 23.8L8.4 20.8L3.7 20.3L3.2 15.6L0.2 12L3.2 8.4L3.7 3.7L8.4 3.2z";
const SHIELD = "M2 2h20v10c0 6-5 9-10 11C7 21 2 18 2 12z";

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
  const gist = strength ? face.keywords && inLanguage(face.keywords) : gistOf(face);
  return (
    <span class={`face ${face.type}`} style={widthsOf(name)} aria-hidden="true">
      <span class="window">
        <Picture recipe={face.picture} />
        <span class="values">
          {face.type === "samurai" ? (
            <>
              <Value stat="power" value={strength?.attack ?? power} printed={power} />
              <Value stat="defence" value={strength?.defence ?? defence} printed={defence} />
            </>
          ) : (
            <span class="seal">
              <Icon name={TYPE_ICONS[face.type]} />
            </span>
          )}
        </span>
      </span>
      {!strength && <span class="cost">{digits(face.cost)}</span>}
      <span class="name" dir="auto">
        {breakable(name)}
      </span>
      {!strength && <span class="kind">{inLanguage(face.type_name)}</span>}
      {gist && <span class={strength ? "gist keywords" : "gist"}>{gist}</span>}
      {!strength && <CardText face={face} explains={explains} />}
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

function Value({ stat, value, printed }: { stat: string; value: number; printed: number }) {
  const change = value > printed ? "raised" : value < printed ? "lowered" : "";
  return (
    <span class={`value ${stat} ${change} ${value > 9 ? "long" : ""}`}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={stat === "power" ? BURST : SHIELD} />
      </svg>
      {digits(value)}
    </span>
  );
}

export function CardBack({ cost }: { cost?: number }) {
  return (
    <span class="back" aria-hidden="true">
      <Portrait of="back" look="" />
      {cost !== undefined && <span class="cost">{digits(cost)}</span>}
    </span>
  );
}

/** What fills the Shogun's card, or its medallion on the table. */
export const ShogunFace = () => <Portrait of="shogun" look="" />;
