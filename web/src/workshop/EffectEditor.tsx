// A card's effect, as menus and as text. Each follows the other.

import { useSignal } from "@preact/signals";
import type { CardData, Remark, Words, WorkshopInfo } from "../backend/types";
import { inLanguage, t, typedNumber } from "../text/language";
import { effectOf, type Part, partsOf, type Step } from "./effect-parts";
import { Select, Stepper, TextInput } from "./inputs";

const MOST_PARTS = 3;
const MOST_STEPS = 3;
const NO_STEP: Step = { word: "", amount: "", perSamurai: false };
const NO_PART: Part = { trigger: "", condition: "", steps: [NO_STEP] };

interface Props {
  info: WorkshopInfo;
  card: CardData;
  /** The effect as the backend understood it, if it did. */
  written: Words | null;
  remarks: readonly Remark[];
  onChange(effect: string | undefined): void;
}

export function EffectEditor({ info, card, written, remarks, onChange }: Props) {
  // What is being typed stays as it is typed, and the menus keep the last that could be read.
  const typed = useSignal<{ text: string; parts: Part[] } | null>(null);
  const isTyping = typed.value !== null && typed.value.text === (card.effect ?? "");
  const unread = isTyping && card.effect ? typed.value?.parts : undefined;
  const parts = written ? partsOf(written.en) : (unread ?? partsOf(card.effect ?? ""));
  const isAdding = useSignal(false);
  const hasRoom = parts.length < MOST_PARTS;
  const shown = hasRoom && (isAdding.value || !parts.length) ? [...parts, NO_PART] : parts;

  function change(index: number, part: Part): void {
    const steps = part.steps.filter(({ word }) => word);
    const changed = shown.map((each, at) => (at === index ? { ...part, steps } : each));
    isAdding.value = false;
    onChange(effectOf(changed.filter((each) => each.steps[0]?.word)));
  }

  return (
    <div class="wide effect-editor">
      <TextInput
        name="effect-text"
        label={t("Type the effect, or build it below")}
        placeholder={t("bodyguard; on fall: score 1")}
        value={written && !isTyping ? inLanguage(written) : (card.effect ?? "")}
        remarks={remarks}
        onChange={(text) => {
          typed.value = { text, parts };
          onChange(text || undefined);
        }}
      />
      {shown.map((part, index) => (
        <PartEditor
          key={index}
          info={info}
          type={card.type ?? "samurai"}
          part={part}
          index={index}
          others={parts.filter((each) => each !== part)}
          onChange={(changed) => change(index, changed)}
        />
      ))}
      {hasRoom && shown === parts && (
        <button
          type="button"
          class="link"
          data-does="add-part"
          onClick={() => (isAdding.value = true)}
        >
          {t("Add a keyword or another ability")}
        </button>
      )}
    </div>
  );
}

interface PartProps {
  info: WorkshopInfo;
  type: string;
  part: Part;
  index: number;
  others: readonly Part[];
  onChange(part: Part): void;
}

function PartEditor({ info, type, part, index, others, onChange }: PartProps) {
  const isAdding = useSignal(false);
  const entry = (word = "") => info.words.find((each) => each.word === word);
  const role = entry(part.steps[0]?.word)?.role;
  const hasRoom = role === "step" && part.steps.length < MOST_STEPS;
  const steps = hasRoom && isAdding.value ? [...part.steps, NO_STEP] : part.steps;
  const taken = others.map(({ trigger, steps: [first] }) =>
    entry(first?.word)?.role === "step" ? trigger : first?.word,
  );
  const triggers = info.triggers.filter(
    ({ word, on }) => on.includes(type) && !taken.includes(word),
  );
  const fitting = (words: readonly Step[]) =>
    triggers.filter(({ word }) => words.every((each) => entry(each.word)?.after.includes(word)));

  function changeStep(at: number, step: Step): void {
    const changed = steps.map((each, place) => (place === at ? step : each));
    const kept = changed.filter(({ word }) => word);
    const role = entry(kept[0]?.word)?.role ?? "step";
    const free = fitting(kept).map(({ word }) => word);
    const trigger = free.includes(part.trigger) ? part.trigger : (free[0] ?? part.trigger);
    isAdding.value = false;
    if (role === "step") onChange({ ...part, trigger, steps: changed });
    else
      onChange({ trigger: "", condition: role === "bonus" ? part.condition : "", steps: [step] });
  }

  const offered = (at: number) =>
    info.words.filter(({ word, on, role, after }) => {
      if (!on.includes(type)) return false;
      if (role !== "step") return at === 0 && !taken.includes(word);
      return at ? after.includes(part.trigger) : triggers.some(({ word }) => after.includes(word));
    });

  return (
    <fieldset class="part" aria-label={t("Part {number}", { number: index + 1 })}>
      {steps.map((step, at) => (
        <StepEditor
          key={at}
          suffix={index || at ? `-${index + 1}-${at + 1}` : ""}
          label={at ? t("Then") : t("Effect")}
          words={offered(at)}
          entry={entry(step.word)}
          step={step}
          onChange={(changed) => changeStep(at, changed)}
        />
      ))}
      {hasRoom && steps === part.steps && (
        <button
          type="button"
          class="link"
          data-does="add-step"
          onClick={() => (isAdding.value = true)}
        >
          {t("Add a step")}
        </button>
      )}
      <div class="pair timing">
        {role === "step" && (
          <Select
            name={`trigger-${index + 1}`}
            label={t("When")}
            value={part.trigger}
            options={fitting(part.steps).map(({ word, name }) => [word, inLanguage(name)] as const)}
            onChange={(trigger) =>
              onChange({ ...part, trigger, condition: trigger === "ambush" ? "" : part.condition })
            }
          />
        )}
        {(role === "step" || role === "bonus") && part.trigger !== "ambush" && (
          <Select
            name={`condition-${index + 1}`}
            label={t("Condition")}
            value={part.condition}
            options={[
              ["", t("Always")],
              ...Object.entries(info.conditions).map(
                ([key, name]) => [key, inLanguage(name)] as const,
              ),
            ]}
            onChange={(condition) => onChange({ ...part, condition })}
          />
        )}
      </div>
    </fieldset>
  );
}

interface StepProps {
  suffix: string;
  label: string;
  words: WorkshopInfo["words"];
  entry?: WorkshopInfo["words"][0];
  step: Step;
  onChange(step: Step): void;
}

function StepEditor({ suffix, label, words, entry, step, onChange }: StepProps) {
  const typed = typedNumber(step.amount);
  const roles = { step: t("Steps"), bonus: t("Lasting bonuses"), keyword: t("Keywords") };

  function choose(word: string): void {
    const chosen = words.find((each) => each.word === word);
    const amount = chosen?.number === "required" ? `${typed || 1}` : "";
    onChange({ word, amount, perSamurai: step.perSamurai && Boolean(chosen?.per_samurai) });
  }

  return (
    <div class="pair">
      <Select
        name={`effect${suffix}`}
        label={label}
        value={step.word}
        options={[
          ["", t("No effect")],
          // The chosen word's sentence is on the card already.
          ...words.map(({ word, name, about, role }) => {
            const title = [name, ...(word === step.word ? [] : [about])].map(inLanguage).join(": ");
            return [word, title, roles[role]] as const;
          }),
        ]}
        onChange={choose}
      />
      {((entry && entry.number !== "none") || step.amount) && (
        <Stepper
          name={`amount${suffix}`}
          label={entry?.number === "optional" ? t("Up to power (optional)") : t("Amount")}
          unwanted={entry?.number === "none"}
          value={Number.isNaN(typed) ? step.amount : typed}
          onChange={(value) => {
            const isCleared = entry?.number === "optional" && !value;
            onChange({ ...step, amount: isCleared ? "" : `${value ?? ""}` });
          }}
        />
      )}
      {entry?.per_samurai && (
        <label class="tick">
          <input
            type="checkbox"
            name={`per-samurai${suffix}`}
            checked={step.perSamurai}
            onChange={({ currentTarget }) =>
              onChange({ ...step, perSamurai: currentTarget.checked })
            }
          />
          {t("For each of your samurai")}
        </label>
      )}
    </div>
  );
}
