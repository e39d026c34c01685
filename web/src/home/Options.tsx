import { useSignal } from "@preact/signals";
import type { Rules } from "../api/types";
import { digits, t, typedNumber } from "../text/language";
import { Choice } from "../ui/controls";
import {
  type Amount,
  amounts,
  changedRules,
  chosenCounter,
  chosenFirst,
  chosenRules,
  readings,
} from "./house-rules";
import { SetChoice } from "./SetChoice";

const EVEN_START = 2;

function setRule(rule: keyof Rules, value: string | number): void {
  const rules = { ...chosenRules.value, [rule]: value };
  const most = (rules.points_to_win ?? Number.POSITIVE_INFINITY) - 1;
  chosenRules.value = { ...rules, head_start: Math.min(rules.head_start ?? 0, most) };
}

export function Options() {
  const rules = chosenRules.value;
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
        title={t("Even start")}
        about={t("Beginning is an advantage, so whoever moves second can start with 2 points.")}
        value={rules.head_start ?? 0}
        options={[
          [0, t("Off")],
          [EVEN_START, t("On")],
        ]}
        onChange={(points) => setRule("head_start", points)}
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
        <NumberField key={amount.rule} {...amount} />
      ))}
      {changedRules(rules).length > 0 && (
        <button type="button" class="button" onClick={() => (chosenRules.value = {})}>
          {t("Go back to the usual rules")}
        </button>
      )}
    </>
  );
}

function NumberField({ rule, title, about, usual, range }: Amount) {
  const refused = useSignal(false);
  const goal = chosenRules.value.points_to_win ?? amounts()[0]?.usual ?? 0;
  const [low, high] = rule === "head_start" ? [0, goal - 1] : range;
  const accept = (text: string) => {
    const number = typedNumber(text);
    refused.value = !(number >= low && number <= high);
    if (!refused.value) setRule(rule, number);
  };
  return (
    <label class="number-field">
      <span>
        <b>{title}</b>
        <small class={refused.value ? "problem" : ""}>
          {refused.value ? t("Type a number from {low} to {high}.", { low, high }) : about}
        </small>
      </span>
      <input
        inputMode="numeric"
        name={rule}
        autocomplete="off"
        value={digits(chosenRules.value[rule] ?? usual)}
        onChange={({ currentTarget }) => accept(currentTarget.value)}
      />
    </label>
  );
}
