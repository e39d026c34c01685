import { type Signal, useSignal } from "@preact/signals";
import type { Rules } from "../api/types";
import { digits, t, typedNumber } from "../text/language";
import { Choice } from "../ui/controls";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/Screen";
import {
  type Amount,
  amounts,
  changedRules,
  chosenCounter,
  chosenFirst,
  chosenRules,
  readings,
} from "./house-rules";
import { loadPresets, presetWords } from "./presets";
import { SetChoice } from "./SetChoice";

type Typos = Partial<Record<Amount["rule"], string>>;

function setRule(rule: keyof Rules, value: string | number): void {
  const rules = { ...chosenRules.value, [rule]: value };
  const most = (rules.points_to_win ?? Number.POSITIVE_INFINITY) - 1;
  chosenRules.value = { ...rules, head_start: Math.min(rules.head_start ?? 0, most) };
}

export function Options() {
  const rules = chosenRules.value;
  // What was last typed in each field, while it is no valid number.
  const typos = useSignal<Typos>({});
  const replaceRules = (others: Partial<Rules>) => {
    chosenRules.value = others;
    typos.value = {};
  };
  return (
    <>
      <SetChoice />
      <Choice
        title={t("Who begins")}
        value={chosenFirst.value}
        options={
          [
            ["random", t("At random")],
            [0, t("You")],
            [1, t("Opponent")],
          ] as const
        }
        onChange={(first) => (chosenFirst.value = first)}
      />
      <Choice
        title={t("Card counter")}
        about={t(
          "Shows the odds for the opponent's face-down cards and deck. Between two people, both get it.",
        )}
        value={chosenCounter.value}
        options={
          [
            [false, t("Off")],
            [true, t("On")],
          ] as const
        }
        onChange={(on) => (chosenCounter.value = on)}
      />
      <PresetChoice onChoose={replaceRules} />
      <h3>{t("House rules")}</h3>
      {readings().map(({ rule, title, options }) => {
        const current = options.find(({ value }) => value === rules[rule]) ?? options[0];
        return (
          <Choice
            key={rule}
            title={title}
            about={current?.about}
            value={current?.value ?? ""}
            options={options.map(({ value, label }) => [value, label] as const)}
            onChange={(value) => setRule(rule, value)}
          />
        );
      })}
      {amounts().map((amount) => (
        <NumberField key={amount.rule} {...amount} typos={typos} />
      ))}
      {(changedRules(rules).length > 0 ||
        Object.values(typos.value).some((typo) => typo !== undefined)) && (
        <button type="button" class="button" onClick={() => replaceRules({})}>
          {t("Go back to the usual rules")}
        </button>
      )}
    </>
  );
}

function PresetChoice({ onChoose }: { onChoose(rules: Partial<Rules>): void }) {
  const { value: presets, problem } = useLoaded(loadPresets);
  const chosen = changedRules(chosenRules.value).join();
  return (
    <fieldset class="choice presets">
      <legend>{t("Rules")}</legend>
      {presetWords().map(({ preset, name, about }) => {
        const rules = presets.value?.[preset];
        return (
          <label key={preset}>
            <input
              type="radio"
              name="preset"
              value={preset}
              disabled={!rules}
              checked={rules && changedRules(rules).join() === chosen}
              onChange={() => rules && onChoose(rules)}
            />
            <b>{name}</b>
            <small>{about}</small>
          </label>
        );
      })}
      <Problem text={problem} />
    </fieldset>
  );
}

function NumberField({
  rule,
  title,
  about,
  usual,
  range,
  typos,
}: Amount & { typos: Signal<Typos> }) {
  const typo = typos.value[rule];
  const refused = typo !== undefined;
  const goal = chosenRules.value.points_to_win ?? amounts()[0]?.usual ?? 0;
  const [low, high] = rule === "head_start" ? [0, goal - 1] : range;
  const accept = (text: string) => {
    const number = typedNumber(text);
    const isValid = number >= low && number <= high;
    typos.value = { ...typos.value, [rule]: isValid ? undefined : text };
    if (isValid) setRule(rule, number);
  };
  return (
    <label class="number-field">
      <span>
        <b>{title}</b>
        <small class={refused ? "problem" : ""}>
          {refused ? t("Type a number from {low} to {high}.", { low, high }) : about}
        </small>
      </span>
      <input
        inputMode="numeric"
        name={rule}
        autocomplete="off"
        value={typo ?? digits(chosenRules.value[rule] ?? usual)}
        onChange={({ currentTarget }) => accept(currentTarget.value)}
      />
    </label>
  );
}
