import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { PICTURE } from "../art/own-pictures";
import type { CardData, Face, Remark, Words, WorkshopInfo } from "../backend/types";
import { CardFace } from "../cards/Card";
import { spoken } from "../cards/deck";
import { inLanguage, t } from "../text/language";
import { Choice } from "../ui/controls";
import { EffectEditor } from "./EffectEditor";
import { EmblemPicker } from "./EmblemPicker";
import { copiesOf, namesOf, preview, withNames } from "./fields";
import { Stepper, TextInput } from "./inputs";
import { PictureEditor } from "./PictureEditor";
import { Remarks } from "./Remarks";

interface Props {
  info: WorkshopInfo;
  card: CardData;
  face: Face | null;
  written: Words | null;
  remarks: readonly Remark[];
  reading: ComponentChildren;
  onChange(card: CardData): void;
}

export function CardEditor({ info, card, face, written, remarks, reading, onChange }: Props) {
  const change = (fields: CardData) => onChange({ ...card, ...fields });
  const about = (key: string) => remarks.filter((remark) => remark.key === key);
  const number = (key: "cost" | "power" | "defence", label: string) => (
    <Stepper
      name={key}
      label={label}
      value={card[key] ?? (key === "defence" ? card.power : undefined)}
      unwanted={key !== "cost" && (card.type === "tactic" || card.type === "special")}
      remarks={about(key)}
      // A defence that equals the power goes on following it.
      onChange={(value) =>
        change({ [key]: key === "defence" && value === card.power ? undefined : value })
      }
    />
  );
  const lastPower = useRef<CardData["power"]>(1);
  lastPower.current = card.power ?? lastPower.current;
  const [names, flavour] = [namesOf(card.name), namesOf(card.flavour)];
  const shown = preview(card, face, info);
  return (
    <div class="card-editor">
      <div class="preview">
        <span class="card large" role="img" aria-label={spoken(shown)}>
          <CardFace face={shown} explains />
        </span>
        {reading}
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
        <PictureEditor own={card[PICTURE]} onChange={(own) => change({ [PICTURE]: own })} />
        <div class="wide">
          <Choice
            title={t("Type")}
            value={card.type}
            options={Object.entries(info.types).map(
              ([type, name]) => [type, inLanguage(name)] as const,
            )}
            onChange={(type) =>
              change({
                type,
                power: type === "samurai" ? lastPower.current : undefined,
                defence: type === "samurai" ? card.defence : undefined,
              })
            }
          />
          <Remarks remarks={about("type")} />
        </div>
        {number("cost", t("Cost"))}
        {(card.type === "samurai" || card.power !== undefined) && number("power", t("Power"))}
        {(card.type === "samurai" || card.defence !== undefined) && number("defence", t("Defence"))}
        <EffectEditor
          info={info}
          card={card}
          written={written}
          remarks={about("effect")}
          onChange={(effect) => change({ effect })}
        />
        <Copies card={card} remarks={about("copies")} onChange={change} />
        <TextInput
          name="flavour"
          label={t("Flavour in English (optional)")}
          value={flavour.en}
          remarks={about("flavour")}
          onChange={(en) => change({ flavour: withNames({ ...flavour, en }) })}
        />
        <TextInput
          name="flavour-fa"
          label={t("Flavour in Persian (optional)")}
          value={flavour.fa}
          onChange={(fa) => change({ flavour: withNames({ ...flavour, fa }) })}
        />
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

function Copies({ card, remarks, onChange }: Pick<Props, "card" | "remarks" | "onChange">) {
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
