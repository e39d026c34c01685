import { useSignal } from "@preact/signals";
import type { Words } from "../backend/types";
import { inLanguage, t } from "../text/language";
import { Emblem } from "../ui/Icon";
import { TextInput } from "./inputs";

interface Props {
  emblems: Record<string, Words>;
  value?: string;
  onChange(name: string): void;
}

const folded = (text: string) =>
  text
    .toLowerCase()
    .replaceAll("ي", "ی")
    .replaceAll("ك", "ک")
    .replace(/[\s\u200c-]/g, "");

export function EmblemPicker({ emblems, value, onChange }: Props) {
  const sought = useSignal("");
  const found = Object.entries(emblems).filter(([name, { en, fa }]) =>
    [name, en, fa].some((each) => folded(each).includes(folded(sought.value))),
  );
  return (
    <>
      <TextInput
        name="emblem-search"
        label={t("Emblem")}
        placeholder={t("Search")}
        value={sought.value}
        onChange={(typed) => (sought.value = typed)}
      />
      <div class="emblems" role="radiogroup" aria-label={t("Emblem")}>
        {found.map(([name, label]) => (
          <label key={name} title={inLanguage(label)}>
            <input
              type="radio"
              name="emblem"
              value={name}
              aria-label={inLanguage(label)}
              checked={name === value}
              onChange={() => onChange(name)}
            />
            <Emblem name={name} />
          </label>
        ))}
      </div>
      {!found.length && <p class="aside">{t("No emblem has that name.")}</p>}
    </>
  );
}
