import { useId } from "preact/hooks";
import type { CardData, Remark } from "../backend/types";
import { digits, t, typedNumber } from "../text/language";
import { numberIn } from "./fields";
import { Remarks } from "./Remarks";

interface Props<Value> {
  name: string;
  label: string;
  value: Value;
  remarks?: readonly Remark[];
  onChange(value: Value): void;
}

const described = (id: string, remarks: readonly Remark[]) => ({
  id,
  "aria-describedby": `${id}-remarks`,
  "aria-invalid": remarks.some((remark) => !remark.is_warning),
});

export function TextInput(props: Props<string> & { placeholder?: string }) {
  const { name, label, value, remarks = [], onChange, placeholder } = props;
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <input
        {...described(id, remarks)}
        class="text-field"
        name={name}
        dir="auto"
        autocomplete="off"
        placeholder={placeholder}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <Remarks id={`${id}-remarks`} remarks={remarks} />
    </div>
  );
}

/** An `unwanted` number came from a file, on a card that can't have it. Zero removes it too. */
export function Stepper(props: Props<CardData["cost"]> & { unwanted?: boolean }) {
  const { name, label, value, remarks = [], unwanted } = props;
  const onChange = (to: CardData["cost"]) => props.onChange(unwanted ? to || undefined : to);
  const id = useId();
  const step = (by: number, sign: string, title: string) => (
    <button
      type="button"
      aria-label={title}
      onClick={() => onChange(Math.max(numberIn(value) + by, 0))}
    >
      {sign}
    </button>
  );
  const accept = (typed: string) => {
    const number = typedNumber(typed);
    onChange(number < 1000 ? number : typed || undefined);
  };
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <div class="number-stepper">
        {step(-1, "−", t("{what}: less", { what: label }))}
        <input
          {...described(id, remarks)}
          name={name}
          inputMode="numeric"
          autocomplete="off"
          value={typeof value === "number" ? digits(value) : (value ?? "")}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => accept(currentTarget.value)}
        />
        {step(1, "+", t("{what}: more", { what: label }))}
      </div>
      <Remarks id={`${id}-remarks`} remarks={remarks} />
      {unwanted && (
        <button type="button" class="link" data-does={`no-${name}`} onClick={() => onChange(0)}>
          {t("Remove it")}
        </button>
      )}
    </div>
  );
}

type Option = readonly [value: string, title: string, group?: string];

export function Select(props: Props<string> & { options: readonly Option[] }) {
  const { name, label, value, remarks = [], options, onChange } = props;
  const id = useId();
  // A word from a file stays on show, with its problem, until another is chosen.
  const stray: Option[] = options.some(([option]) => option === value)
    ? []
    : [[value, value] as const];
  const listed = (group?: string) =>
    [...stray, ...options]
      .filter((option) => option[2] === group)
      .map(([option, title]) => (
        <option key={option} value={option}>
          {title}
        </option>
      ));
  const groups = [...new Set(options.flatMap(([, , group]) => group ?? []))];
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <select
        {...described(id, remarks)}
        {...(stray.length > 0 && { "aria-invalid": true })}
        class="text-field"
        name={name}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {listed()}
        {groups.map((group) => (
          <optgroup key={group} label={group}>
            {listed(group)}
          </optgroup>
        ))}
      </select>
      <Remarks id={`${id}-remarks`} remarks={remarks} />
    </div>
  );
}
