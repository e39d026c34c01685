import { at, type Face } from "../backend/types";
import { hasSidePanel, language } from "../settings";
import { inLanguage, listed, t, tn } from "../text/language";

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
    JSON.stringify(some.map((face) => ({ ...face, text: null, parts: null, gist: null })));
  return wordless(faces) === wordless(standard);
}

export const nameOf = (face: Face) => face.name[language.value];

/** One for each part. A keyword that stands alone comes with its meaning. */
export const paragraphsOf = (face: Face) =>
  face.parts.map(({ term, meaning, text }) =>
    [term, text ?? meaning].flatMap((words) => (words ? inLanguage(words) : [])).join(": "),
  );

const MOST_IN_A_PROMPT = 85;

/** The rest can be read by enlarging the card. */
export function shortened(text: string, onAPhone = MOST_IN_A_PROMPT): string {
  const most = hasSidePanel.value ? 2 * onAPhone : onAPhone;
  return text.length <= most ? text : `${text.slice(0, text.lastIndexOf(" ", most - 1))}…`;
}

/** For a prompt. Meanings are the first to go. */
export function textOf(face: Face): string {
  const whole = paragraphsOf(face).join(" ");
  return shortened(whole) !== whole && face.text ? shortened(inLanguage(face.text)) : whole;
}

export const gistOf = (face: Face) => face.gist?.[language.value] ?? "";

export const spoken = (face: Face) =>
  `${nameOf(face)}. ${inLanguage(face.numbers)}. ${paragraphsOf(face).join(" ")}`;

export const cardCount = (count: number) => tn("{count} card", "{count} cards", count);

/** With the reader's `seat`, decks that differ are called theirs and the opponent's. */
export function copiesOfFace({ copies, how_many }: Face, seat: number | null = null): string {
  if (seat === null || copies[0] === copies[1]) return inLanguage(how_many);
  const [mine, theirs] = [at(copies, seat), at(copies, 1 - seat)];
  return listed([
    ...(mine ? [t("{count} in your deck", { count: mine })] : []),
    ...(theirs ? [t("{count} in the opponent's deck", { count: theirs })] : []),
  ]);
}
