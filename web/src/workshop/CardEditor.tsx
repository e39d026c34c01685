import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { CardData, Face, Remark, WorkshopInfo } from "../backend/types";
import { CardFace } from "../cards/Card";
import { spoken } from "../cards/deck";
import { inLanguage, t, typedNumber } from "../text/language";
import { Choice } from "../ui/controls";
import { EmblemPicker } from "./EmblemPicker";
import { copiesOf, effectOf, namesOf, numberIn, preview, withNames } from "./fields";
import { Select, Stepper, TextInput } from "./inputs";
import { Remarks } from "./Remarks";

interface Props {
  info: WorkshopInfo;
  card: CardData;
  face: Face | null;
  remarks: readonly Remark[];
  onChange(card: CardData): void;
}

export function CardEditor({ info, card, face, remarks, onChange }: Props) {
  const change = (fields: CardData) => onChange({ ...card, ...fields });
  const about = (key: string) => remarks.filter((remark) => remark.key === key);
  const number = (key: "cost" | "power", label: string) => (
    <Stepper
      name={key}
      label={label}
      value={card[key]}
      unwanted={key === "power" && (card.type === "tactic" || card.type === "special")}
      remarks={about(key)}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const lastPower = useRef<CardData["power"]>(1);
  lastPower.current = card.power ?? lastPower.current;
  const names = namesOf(card.name);
  const shown = preview(card, face, info);
  return (
    <div class="card-editor">
      <div class="preview">
        <span class="card large" role="img" aria-label={spoken(shown)}>
          <CardFace face={shown} />
        </span>
      </div>
      <div class="fields">
        <TextInput
          name="name"
          label={t("Name in English")}
          value={names.en}
          remarks={about("name")}
          onChange={(en) => change({ name: withNames({ ...names, en }) })}
        />
        <TextInput
          name="name-fa"
          label={t("Name in Persian")}
          value={names.fa}
          onChange={(fa) => change({ name: withNames({ ...names, fa }) })}
        />
        <div class="wide">
          <Choice
            title={t("Type")}
            value={card.type}
            options={Object.entries(info.types).map(
              ([type, name]) => [type, inLanguage(name)] as const,
            )}
            onChange={(type) =>
              change({ type, power: type === "samurai" ? lastPower.current : undefined })
            }
          />
          <Remarks remarks={about("type")} />
        </div>
        {number("cost", t("Cost"))}
        {(card.type === "samurai" || card.power !== undefined) && number("power", t("Power"))}
        <Effect info={info} card={card} remarks={about("effect")} onChange={change} />
        <Copies card={card} remarks={about("copies")} onChange={change} />
        <div class="wide">
          <EmblemPicker
            emblems={info.emblems}
            value={card.icon}
            onChange={(icon) => change({ icon })}
          />
          <Remarks remarks={about("icon")} />
          {about("icon").length > 0 && (
            <button type="button" class="link" onClick={() => change({ icon: undefined })}>
              {t("Remove it")}
            </button>
          )}
        </div>
        <div class="wide">
          <TextInput
            name="id"
            label={t("Id, for files and pictures (optional)")}
            placeholder={face?.id}
            value={card.id ?? ""}
            remarks={about("id")}
            onChange={(id) => change({ id: id || undefined })}
          />
        </div>
      </div>
    </div>
  );
}

function Effect({ info, card, remarks, onChange }: Omit<Props, "face">) {
  const { word, amount } = effectOf(card);
  const hasAmount = (effect: string) =>
    info.effects.find((each) => each.word === effect)?.has_amount;
  const allowed = info.effects.filter(
    (each) => card.type === "special" || !each.only_on_specials || each.word === word,
  );
  const typed = typedNumber(amount);
  return (
    <div class="wide pair">
      <Select
        name="effect"
        label={t("Effect")}
        value={word}
        remarks={remarks}
        options={[
          ["", t("No effect")],
          ...allowed.map((each) => [each.word, inLanguage(each.name)] as const),
        ]}
        onChange={(chosen) =>
          onChange({
            effect: hasAmount(chosen) ? `${chosen} ${numberIn(amount) || 1}` : chosen || undefined,
          })
        }
      />
      {(hasAmount(word) || amount) && (
        <Stepper
          name="amount"
          label={t("Amount")}
          unwanted={hasAmount(word) === false}
          value={Number.isNaN(typed) ? amount : typed}
          onChange={(value) => onChange({ effect: `${word} ${value ?? ""}`.trim() })}
        />
      )}
    </div>
  );
}

function Copies({ card, remarks, onChange }: Omit<Props, "face" | "info">) {
  const [first, second] = copiesOf(card);
  const apart = useSignal(first !== second);
  return (
    <div class="wide pair">
      <Stepper
        name="copies"
        label={apart.value ? t("Copies in deck 1") : t("Copies in each deck")}
        value={first}
        remarks={remarks}
        onChange={(value) => onChange({ copies: apart.value ? [value, second] : value })}
      />
      {apart.value ? (
        <Stepper
          name="copies-2"
          label={t("Copies in deck 2")}
          value={second}
          onChange={(value) => onChange({ copies: [first, value] })}
        />
      ) : (
        <button type="button" class="link" onClick={() => (apart.value = true)}>
          {t("Make the decks differ")}
        </button>
      )}
    </div>
  );
}
