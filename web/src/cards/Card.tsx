import type { Face } from "../api/types";
import { digits } from "../text/language";
import { Emblem, Icon } from "../ui/Icon";
import { gistOf, nameOf, textOf, typeName } from "./deck";
import { breakable, widthsOf } from "./fit";

const USUAL_EMBLEM = {
  samurai: "crossed-swords",
  tactic: "scroll-unfurled",
  special: "shinto-shrine",
};

export interface Bonus {
  attack: number;
  defence: number;
}

/** It fills its parent, and shows as much as fits. With a bonus, it is a samurai on the field. */
export function CardFace({ face, bonus }: { face: Face; bonus?: Bonus }) {
  const name = nameOf(face);
  const power = face.power ?? 0;
  return (
    <span class={`face ${face.type}`} style={widthsOf(name)} aria-hidden="true">
      {!bonus && <span class="cost">{digits(face.cost)}</span>}
      {!bonus && face.power !== null && <span class="power">{digits(power)}</span>}
      <span class="picture">
        <Emblem name={face.icon} otherwise={USUAL_EMBLEM[face.type]} />
      </span>
      <span class="name" dir="auto">
        {breakable(name)}
      </span>
      <span class="kind">{typeName(face.type)}</span>
      {bonus ? (
        <span class="values">
          <Value icon="sword" value={power} bonus={bonus.attack} />
          <Value icon="shield" value={power} bonus={bonus.defence} />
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

function Value({ icon, value, bonus }: { icon: "sword" | "shield"; value: number; bonus: number }) {
  return (
    <span class={bonus ? "value raised" : "value"}>
      <Icon name={icon} />
      {digits(value + bonus)}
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
