import { type Signal, useSignal } from "@preact/signals";
import type { Amount, HouseRules, Rules } from "../backend/types";
import { digits, inLanguage, t, typedNumber } from "../text/language";
import { Choice } from "../ui/controls";
import { Problem } from "../ui/Problem";
import {
  changedRules,
  chosenCounter,
  chosenFirst,
  chosenRules,
  useHouseRules,
} from "./house-rules";
import { SetChoice } from "./SetChoice";

/** What was last typed in each field, while it is no valid number. */
type Typos = Record<string, string | undefined>;

const chosenValue = (rule: string) => chosenRules.value[rule as keyof Rules];

function setRule(rule: string, value: string | number): void {
  const rules = { ...chosenRules.value, [rule]: value };
  const most = (rules.points_to_win ?? Number.POSITIVE_INFINITY) - 1;
  chosenRules.value = { ...rules, head_start: Math.min(rules.head_start ?? 0, most) };
}

export function Options() {
  const { value: offered, problem } = useHouseRules();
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
      {offered.value ? <RuleChoices offered={offered.value} /> : <Problem text={problem} />}
    </>
  );
}

function RuleChoices({ offered }: { offered: HouseRules }) {
  const typos = useSignal<Typos>({});
  const replaceRules = (others: Partial<Rules>) => {
    chosenRules.value = others;
    typos.value = {};
  };
  const changed = changedRules(offered, chosenRules.value).join();
  const usualGoal = offered.amounts.find(({ rule }) => rule === "points_to_win")?.usual ?? 0;
  const goal = chosenRules.value.points_to_win ?? usualGoal;
  return (
    <>
      <fieldset class="choice presets">
        <legend>{t("Rules")}</legend>
        {offered.presets.map(({ preset, name, about, changes }) => (
          <label key={preset}>
            <input
              type="radio"
              name="preset"
              value={preset}
              checked={changedRules(offered, changes).join() === changed}
              onChange={() => replaceRules(changes)}
            />
            <b>{inLanguage(name)}</b>
            <small>{inLanguage(about)}</small>
          </label>
        ))}
      </fieldset>
      <h3>{t("House rules")}</h3>
      {offered.readings.map(({ rule, title, options }) => {
        const current = options.find(({ value }) => value === chosenValue(rule)) ?? options[0];
        return (
          <Choice
            key={rule}
            title={inLanguage(title)}
            about={current && inLanguage(current.about)}
            value={current?.value ?? ""}
            options={options.map(({ value, label }) => [value, inLanguage(label)] as const)}
            onChange={(value) => setRule(rule, value)}
          />
        );
      })}
      {offered.amounts.map((amount) => (
        <NumberField
          key={amount.rule}
          {...amount}
          range={amount.rule === "head_start" ? [0, goal - 1] : amount.range}
          typos={typos}
        />
      ))}
      {(changed || Object.values(typos.value).some((typo) => typo !== undefined)) && (
        <button type="button" class="button" onClick={() => replaceRules({})}>
          {t("Go back to the usual rules")}
        </button>
      )}
    </>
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
  const [low, high] = range;
  const accept = (text: string) => {
    const number = typedNumber(text);
    const isValid = number >= low && number <= high;
    typos.value = { ...typos.value, [rule]: isValid ? undefined : text };
    if (isValid) setRule(rule, number);
  };
  return (
    <label class="number-field">
      <span>
        <b>{inLanguage(title)}</b>
        <small class={refused ? "problem" : ""}>
          {refused ? t("Type a number from {low} to {high}.", { low, high }) : inLanguage(about)}
        </small>
      </span>
      <input
        inputMode="numeric"
        name={rule}
        autocomplete="off"
        value={typo ?? digits(Number(chosenValue(rule) ?? usual))}
        onChange={({ currentTarget }) => accept(currentTarget.value)}
      />
    </label>
  );
}
