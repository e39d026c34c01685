// A card's data, as the editor's fields have it. Only the server says whether it is right.

import { PICTURE } from "../art/own-pictures";
import type { Recipe } from "../art/Picture";
import type { CardData, Face, Words, WorkshopInfo } from "../backend/types";
import { typedNumber } from "../text/language";

export const LONGEST_NAME = 60;
const TYPES = ["samurai", "tactic", "special"] as const;
const NO_WORDS = { en: "", fa: "" };

export function namesOf(name: CardData["name"]): Words {
  return typeof name === "string" ? { en: name, fa: "" } : { en: "", fa: "", ...name };
}

export function withNames({ en, fa }: Words): CardData["name"] {
  if (!fa.trim()) return en || undefined;
  return en.trim() ? { en, fa } : { fa };
}

/** With a number after it, if that is needed to tell it from the others. */
export function unusedName(name: CardData["name"], others: CardData["name"][]): CardData["name"] {
  const taken = new Set(others.flatMap((other) => Object.values(namesOf(other))));
  const { en, fa } = namesOf(name);
  for (let number = 1; ; number++) {
    const numbered = (text: string) =>
      text && number > 1 ? `${[...text].slice(0, LONGEST_NAME - 4).join("")} ${number}` : text;
    if (!(en || fa) || !taken.has(numbered(en || fa)))
      return withNames({ en: numbered(en), fa: numbered(fa) });
  }
}

export const copiesOf = ({ copies }: CardData) =>
  Array.isArray(copies) ? ([copies[0], copies[1]] as const) : ([copies, copies] as const);

export const numberIn = (typed: CardData["cost"]) => typedNumber(`${typed ?? ""}`) || 0;

export function pictureOf(card: CardData, checked: Face | null): Recipe {
  const upload = card[PICTURE]?.upload;
  return upload ? { upload } : (checked?.picture ?? { sky: "day", land: "mountain" });
}

/** Drawn from the fields at once. Its words follow from the backend. */
export function preview(card: CardData, checked: Face | null, info: WorkshopInfo): Face {
  const { en, fa } = namesOf(card.name);
  const type = TYPES.find((each) => each === card.type) ?? "samurai";
  const [first, second] = copiesOf(card);
  return {
    id: checked?.id ?? "",
    name: { en: en || fa || "?", fa: fa || en || "؟" },
    type,
    copies: [numberIn(first), numberIn(second)],
    cost: numberIn(card.cost),
    power: type === "samurai" ? numberIn(card.power) : null,
    defence: type === "samurai" ? numberIn(card.defence ?? card.power) : null,
    effect: checked?.effect ?? null,
    amount: checked?.amount ?? 0,
    icon: card.icon ?? null,
    picture: pictureOf(card, checked),
    text: checked?.text ?? null,
    parts: checked?.parts ?? [],
    flavour: checked?.flavour ?? null,
    keywords: checked?.keywords ?? null,
    gist: checked?.gist ?? null,
    type_name: info.types[type] ?? NO_WORDS,
    numbers: checked?.numbers ?? NO_WORDS,
    how_many: checked?.how_many ?? NO_WORDS,
  };
}
