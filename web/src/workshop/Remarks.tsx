import type { Remark, Words } from "../backend/types";
import { inLanguage } from "../text/language";

export function Remarks({ remarks, id }: { remarks: readonly Remark[]; id?: string }) {
  return (
    <span class="remarks" id={id} aria-live="polite">
      {remarks.map(({ text, is_warning }) => (
        <small key={text.en} class={is_warning ? "caution" : "problem"}>
          {inLanguage(text)}
        </small>
      ))}
    </span>
  );
}

export function Notes({ notes }: { notes: readonly Words[] }) {
  return (
    <div class="notes" role="status">
      {notes.map((note) => (
        <p key={note.en}>{inLanguage(note)}</p>
      ))}
    </div>
  );
}
