import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { backend } from "../backend";
import { inLanguage, t } from "../text/language";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/Screen";
import { titled, withPool } from "./pool";

interface Props {
  title: string;
  /** A starter's name or a code. */
  value: Signal<string>;
  /** What an empty value is called. Without it, a deck must be chosen. */
  none?: string;
}

/** Among the player's legal decks and the starters. */
export function DeckSelect({ title, value, none }: Props) {
  const { value: loaded, problem } = useLoaded(() => withPool(backend.progress.decks()));
  const [pool, saved = []] = loaded.value ?? [];
  const own = (pool ? titled(pool, saved) : []).flatMap(({ code, title }) =>
    code ? [[code, title]] : [],
  );
  const starters = pool?.starters.map(({ id, name }) => [id, inLanguage(name)]) ?? [];
  const first = [...own, ...starters][0]?.[0] ?? "";
  useEffect(() => {
    if (!none) value.value ||= first;
  }, [first]);
  const group = (label: string, decks: string[][]) =>
    decks.length > 0 && (
      <optgroup label={label}>
        {decks.map(([key, name], index) => (
          <option key={index} value={key}>
            {name}
          </option>
        ))}
      </optgroup>
    );
  return (
    <label class="labelled">
      {title}
      <select
        class="text-field"
        name="deck"
        value={value.value}
        onChange={({ currentTarget }) => (value.value = currentTarget.value)}
      >
        {none && <option value="">{none}</option>}
        {pool && value.value && ![...own, ...starters].some(([key]) => key === value.value) && (
          <option value={value.value}>{t("The deck that you brought")}</option>
        )}
        {group(t("My decks"), own)}
        {group(t("Starter decks"), starters)}
      </select>
      <Problem text={problem} />
    </label>
  );
}
