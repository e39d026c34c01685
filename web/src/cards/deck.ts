import type { Face } from "../backend/types";
import { language } from "../settings";
import { inLanguage } from "../text/language";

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

/** House rules may change a card's words, and leave it the same card. */
export function isStandard(faces: readonly Face[], standard: readonly Face[]): boolean {
  const wordless = (some: readonly Face[]) =>
    JSON.stringify(some.map((face) => ({ ...face, text: null, gist: null })));
  return wordless(faces) === wordless(standard);
}

export const nameOf = (face: Face) => face.name[language.value];
export const textOf = (face: Face) => face.text?.[language.value] ?? "";
export const gistOf = (face: Face) => face.gist?.[language.value] ?? "";

export const spoken = (face: Face) =>
  `${nameOf(face)}. ${inLanguage(face.numbers)}. ${textOf(face)}`;
export const copiesOfFace = (face: Face) => inLanguage(face.how_many);
