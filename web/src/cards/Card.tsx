import type { Face } from "../backend/types";
import { digits, inLanguage } from "../text/language";
import { Emblem, Icon } from "../ui/Icon";
import { gistOf, nameOf, textOf } from "./deck";
import { breakable, widthsOf } from "./fit";

const USUAL_EMBLEM = {
  samurai: "crossed-swords",
  tactic: "scroll-unfurled",
  special: "shinto-shrine",
};

export interface Strength {
  attack: number;
  defence: number;
}

/** It fills its parent, and shows as much as fits. With a strength, it is a samurai on the field. */
export function CardFace({ face, strength }: { face: Face; strength?: Strength }) {
  const name = nameOf(face);
  const power = face.power ?? 0;
  return (
    <span class={`face ${face.type}`} style={widthsOf(name)} aria-hidden="true">
      {!strength && <span class="cost">{digits(face.cost)}</span>}
      {!strength && face.power !== null && <span class="power">{digits(power)}</span>}
      <span class="picture">
        <Emblem name={face.icon} otherwise={USUAL_EMBLEM[face.type]} />
      </span>
      <span class="name" dir="auto">
        {breakable(name)}
      </span>
      <span class="kind">{inLanguage(face.type_name)}</span>
      {strength ? (
        <span class="values">
          <Value icon="sword" value={strength.attack} printed={power} />
          <Value icon="shield" value={strength.defence} printed={power} />
        </span>
      ) : (
        <>
          <span class="gist">{gistOf(face)}</span>
          <span class="text">{textOf(face)}</span>
        </>
      )}
    </span>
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
    <span class={value > printed ? "value raised" : "value"}>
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
