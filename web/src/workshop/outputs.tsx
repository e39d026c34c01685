// Sets, out to files and in from them.

import { useSignal } from "@preact/signals";
import { hasPictures, portablePictures } from "../art/own-pictures";
import { bytesOf } from "../art/uploads";
import { backend } from "../backend";
import type { SetData, Words, WorkshopInfo } from "../backend/types";
import { backupOfSet } from "../games/backup";
import { setName } from "../home/card-sets";
import { chosenRules, useChangeCount } from "../home/house-rules";
import { chosenPaper } from "../home/printing";
import { storedSignal } from "../storage";
import { inLanguage, t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Choice } from "../ui/controls";
import { download } from "../ui/download";
import { Problem } from "../ui/Problem";
import { LONGEST_NAME } from "./fields";
import { TextInput } from "./inputs";
import { Notes } from "./Remarks";
import { begin, drafts, withUnusedName } from "./saved-sets";

export const importNotes = storedSignal<Record<string, Words[]>>("import-notes", {});

export async function importSet(file: File): Promise<string> {
  const { cards, notes } = await backend.workshop.importSet(file);
  const name = [...file.name.replace(/\.[^.]*$/, "").trim()].slice(0, LONGEST_NAME).join("");
  const id = begin(withUnusedName({ name: name || undefined, ...(cards as SetData) }));
  const kept = Object.entries(importNotes.value).filter(([each]) => each in drafts.value);
  importNotes.value = { ...Object.fromEntries(kept), [id]: notes };
  return id;
}

/** Only what no file's name can hold is replaced, since a CSV file has no other name. */
export const fileName = (set: SetData, ending: string) =>
  `${setName(set).replace(/[\\/:*?"<>|]/g, "-")}${ending}`;

/** Has the server make a file, and hands it to the browser. */
function useMaking(set: SetData) {
  const { attempt, busy, problem } = useAttempt();
  const notes = useSignal<Words[]>([]);
  const make = (
    job: "export" | "print",
    ending: string,
    details: { format: string } & Record<string, unknown>,
  ) =>
    attempt(async () => {
      notes.value = [];
      const pictures = job === "print" ? { pictures: await portablePictures(set) } : {};
      const asked = { cards: set, rules: chosenRules.value, ...pictures, ...details };
      const made = await backend.workshop.makeFile(job, asked);
      const bytes = bytesOf(made.content);
      download(fileName(set, ending), new Blob([bytes], { type: "application/octet-stream" }));
      notes.value = made.notes;
    });
  const outcome = (
    <>
      <p role="status">{busy.value && t("Making the file…")}</p>
      <Notes notes={notes.value} />
      <Problem text={problem.value} />
    </>
  );
  return { make, outcome };
}

export function HouseRulesNote() {
  return useChangeCount() ? (
    <p class="aside">{t("The house rules of the first screen's Options apply.")}</p>
  ) : null;
}

export function ExportOptions({ id, set, info }: { id: string; set: SetData; info: WorkshopInfo }) {
  const { make, outcome } = useMaking(set);
  const formats = { xlsx: "Excel", csv: "CSV", tsv: "TSV", toml: "TOML", json: "JSON" };
  return (
    <>
      <div class="buttons">
        {Object.entries(formats)
          .filter(([format]) => !info.closed[format])
          .map(([format, label]) => (
            <button
              type="button"
              key={format}
              class="button"
              onClick={() => make("export", `.${format}`, { format })}
            >
              {label}
            </button>
          ))}
      </div>
      {hasPictures(set) && (
        <>
          <p class="caution">
            {t(
              "These files hold the cards, but not your pictures. A backup holds both, and My games imports it.",
            )}
          </p>
          <button
            type="button"
            class="button"
            data-does="back-up"
            onClick={async () =>
              download(fileName(set, "-backup.json"), await backupOfSet(id, set))
            }
          >
            {t("Back up this set with its pictures")}
          </button>
        </>
      )}
      {info.closed.xlsx && <Notes notes={[info.closed.xlsx]} />}
      {outcome}
    </>
  );
}

const printing = storedSignal("printing", {
  format: "pdf",
  backs: true,
  back_offset: "0,0",
  ink_saving: false,
});

export function PrintOptions({ set, info }: { set: SetData; info: WorkshopInfo }) {
  const { make, outcome } = useMaking(set);
  const chosen = printing.value;
  const choose = (change: Partial<typeof chosen>) => (printing.value = { ...chosen, ...change });
  const isPdf = chosen.format === "pdf";
  if (info.closed.print) return <Problem text={inLanguage(info.closed.print)} />;
  return (
    <>
      <Choice
        title={t("For")}
        value={chosen.format}
        options={[
          ["pdf", t("My printer")],
          ["png", t("A print shop")],
          ["tts", "Tabletop Simulator"],
        ]}
        onChange={(format) => choose({ format })}
      />
      {isPdf && (
        <>
          <Choice
            title={t("Paper")}
            value={chosenPaper.value}
            options={[
              ["a4", "A4"],
              ["letter", "Letter"],
            ]}
            onChange={(paper) => (chosenPaper.value = paper)}
          />
          <Choice
            title={t("Backs")}
            value={chosen.backs}
            options={[
              [true, t("Two-sided")],
              [false, t("Faces only")],
            ]}
            onChange={(backs) => choose({ backs })}
          />
          {chosen.backs && (
            <TextInput
              name="offset"
              label={t("If the backs drift, move them: right, down (mm)")}
              value={chosen.back_offset}
              onChange={(back_offset) => choose({ back_offset })}
            />
          )}
        </>
      )}
      <Choice
        title={t("Ink")}
        value={chosen.ink_saving}
        options={[
          [false, t("Full colour")],
          [true, t("Ink-saving")],
        ]}
        onChange={(ink_saving) => choose({ ink_saving })}
      />
      <HouseRulesNote />
      <button
        type="button"
        class="button primary"
        data-does="download"
        onClick={() =>
          make("print", isPdf ? ".pdf" : `-${chosen.format}.zip`, {
            ...chosen,
            back_offset: (isPdf && chosen.backs && chosen.back_offset) || "0,0",
            paper: chosenPaper.value,
          })
        }
      >
        {isPdf ? t("Download the PDF") : t("Download the pictures")}
      </button>
      {outcome}
    </>
  );
}
