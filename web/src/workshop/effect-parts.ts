// An effect's English form, taken apart for menus. Only the backend says whether it is right.

export interface Step {
  word: string;
  amount: string;
  perSamurai: boolean;
}

export interface Part {
  trigger: string;
  /** With its "if" or "if not". */
  condition: string;
  steps: Step[];
}

const PER_SAMURAI = " per samurai";

function stepOf(text: string): Step {
  const [word = "", ...rest] = text.replace(PER_SAMURAI, "").split(" ");
  return { word, amount: rest.join(" "), perSamurai: text.includes(PER_SAMURAI) };
}

function partOf(text: string): Part {
  const [, trigger = "", condition = "", steps = text] =
    /^(on \w+|ambush)? ?(if [^:]+)?: (.*)$/.exec(text) ?? [];
  return { trigger, condition, steps: steps.split(", ").map(stepOf) };
}

export const partsOf = (effect: string): Part[] => (effect ? effect.split("; ").map(partOf) : []);

export function effectOf(parts: readonly Part[]): string | undefined {
  const step = ({ word, amount, perSamurai }: Step) =>
    `${word} ${amount}`.trim() + (perSamurai ? PER_SAMURAI : "");
  const part = ({ trigger, condition, steps }: Part) =>
    [`${trigger} ${condition}`.trim(), steps.map(step).join(", ")].filter(Boolean).join(": ");
  return parts.map(part).join("; ") || undefined;
}
