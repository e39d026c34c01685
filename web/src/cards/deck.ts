import { call } from "../api/client";
import type { Face } from "../api/types";
import { language } from "../settings";
import { t, tn } from "../text/language";

/** A game's kinds of card. */
export class Deck {
  private readonly order: Map<string, number>;

  constructor(readonly faces: readonly Face[]) {
    this.order = new Map(faces.map((face, index) => [face.id, index]));
  }

  rank = (id: string | null): number => this.order.get(id ?? "") ?? this.faces.length;

  face = (id: string): Face => {
    const face = this.faces[this.rank(id)];
    if (!face) throw new Error(`No such card: ${id}`);
    return face;
  };

  name = (id: string): string => nameOf(this.face(id));
}

export const standardFaces = () => call<Face[]>("cards/standard");

/** House rules may change a card's words, and leave it the same card. */
export function isStandard(faces: readonly Face[], standard: readonly Face[]): boolean {
  const wordless = (some: readonly Face[]) =>
    JSON.stringify(some.map((face) => ({ ...face, text: null, gist: null })));
  return wordless(faces) === wordless(standard);
}

export const nameOf = (face: Face) => face.name[language.value];
export const textOf = (face: Face) => face.text?.[language.value] ?? "";
export const gistOf = (face: Face) => face.gist?.[language.value] ?? "";

export function typeName(type: Face["type"]): string {
  return { samurai: t("Samurai"), tactic: t("Tactic"), special: t("Special") }[type];
}

export const spoken = (face: Face) => `${nameOf(face)}. ${numbersOf(face)}. ${textOf(face)}`;

export const copiesOfFace = ({ copies: [first, second] }: Face) =>
  first === second
    ? tn("{count} copy", "{count} copies", first)
    : t("{first} in deck 1, {second} in deck 2", { first, second });

export function numbersOf(face: Face): string {
  const { cost, power } = face;
  return power === null
    ? t("{type}, cost {cost}", { type: typeName(face.type), cost })
    : t("Samurai, cost {cost}, power {power}", { cost, power });
}
