import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StudyProgress, SuggestedChange } from "../backend/backend";
import { contentOf } from "../backend/browser-sets";
import type { SetData, WorkshopInfo } from "../backend/types";
import { bundledSets, setName } from "../home/card-sets";
import { storedSignal } from "../storage";
import { inLanguage, t, tn } from "../text/language";
import { Choice } from "../ui/controls";
import { download } from "../ui/download";
import { Problem } from "../ui/Problem";
import { Select } from "./inputs";
import { fileName, HouseRulesNote } from "./outputs";
import { drafts, edit, saved } from "./saved-sets";
import { type Faces, failure, isAbout, report, running, runStudy } from "./study";

const chosenDepth = storedSignal("depth", "usual");
const chosenRival = storedSignal("rival", "");

interface Props {
  id: string;
  set: SetData;
  faces: Faces;
  info: WorkshopInfo;
}

export function Balance({ id, set, faces, info }: Props) {
  const applied = useSignal("");
  if (info.closed.balance) return <Problem text={inLanguage(info.closed.balance)} />;
  const last = report.value?.id === id ? report.value : null;
  const isStale = last && faces && !isAbout(last, set, faces);
  const study = running.value;
  const hasFirstReport = study?.id === id && study.hasFirstReport;
  const versions = otherVersions(id, set);
  const rival = chosenRival.value in versions ? chosenRival.value : "";
  function apply({ card, field, to }: SuggestedChange): void {
    const cards = set.cards.map((each, at) => (at === card ? { ...each, [field]: to } : each));
    edit(id, { ...set, cards });
    applied.value = t("The change is made. This report is from before it.");
  }
  const depths: Record<string, [string, string]> = {
    quick: [t("Quick"), t("About ten seconds. It finds only the larger things.")],
    usual: [t("Thorough"), t("Bots play tens of thousands of games, for about half a minute.")],
    ...(info.suggests && {
      suggest: [
        t("With suggestions"),
        t("It also tries changes of cost and power, for a minute or two."),
      ],
    }),
  };
  return (
    <>
      <div class="study-controls">
        {study ? (
          <>
            <StudyProgressBar />
            <p>
              {study.id === id ? progressText(study.progress) : t("Another set is being studied.")}
            </p>
            <p class="aside">{t("You can close this and go on. Leave the page itself open.")}</p>
          </>
        ) : (
          <>
            <Choice
              title={t("How closely to look")}
              about={depths[chosenDepth.value]?.[1]}
              value={chosenDepth.value}
              options={Object.entries(depths).map(([depth, [label]]) => [depth, label] as const)}
              onChange={(depth) => (chosenDepth.value = depth)}
            />
            <Select
              name="against"
              label={t("Compare with")}
              value={rival}
              options={[
                ["", t("Nothing")],
                ...Object.entries(versions).map(
                  ([key, each]) =>
                    [key, key === id ? t("This set as it was saved") : setName(each)] as const,
                ),
              ]}
              onChange={(key) => (chosenRival.value = key)}
            />
          </>
        )}
      </div>
      <HouseRulesNote />
      <button
        type="button"
        class={study ? "button" : "button primary"}
        data-does={study ? "cancel" : "study"}
        onClick={({ detail }) => {
          if (detail > 1) return; // the second of a double click would cancel what the first began
          applied.value = "";
          if (study) study.cancel();
          else runStudy(id, set, chosenDepth.value, versions[rival]);
        }}
      >
        {study ? t("Cancel") : t("Run the report")}
      </button>
      <StudyFailure id={id} />
      <p role="status" class={isStale || last?.isFirst ? "caution" : "unseen"}>
        {last && faces && !study && (applied.value || stateOf(Boolean(isStale), last.isFirst))}
      </p>
      {hasFirstReport && (
        <p class="aside">{t("This is the first report. The lab now looks further.")}</p>
      )}
      {last && (!study || hasFirstReport) && (
        <>
          {faces && !isStale && <Changes changes={last.html.changes ?? []} onApply={apply} />}
          <Report html={inLanguage(last.html)} />
          <button
            type="button"
            class="button"
            data-does="download"
            onClick={() =>
              download(
                fileName(set, "-balance.html"),
                new Blob([inLanguage(last.html)], { type: "text/html" }),
              )
            }
          >
            {t("Download the report")}
          </button>
        </>
      )}
    </>
  );
}

function stateOf(isStale: boolean, isFirst?: boolean): string {
  if (isStale) return t("The cards or rules have changed since this report.");
  return isFirst
    ? t("The study was stopped after its first report. Run it again for the rest.")
    : t("The report is ready.");
}

/** Its own saved version comes first, if it has been edited since. */
function otherVersions(id: string, set: SetData): Record<string, SetData> {
  const own = saved.value[id];
  const { [id]: _, ...others } = { ...saved.value, ...drafts.value, ...bundledSets.value };
  return own && contentOf(own) !== contentOf(set) ? { [id]: own, ...others } : others;
}

function Changes({
  changes,
  onApply,
}: {
  changes: SuggestedChange[];
  onApply(change: SuggestedChange): void;
}) {
  return changes.length ? (
    <ul class="suggested-changes">
      {changes.map((change) => (
        <li key={`${change.card} ${change.field}`}>
          <span>{inLanguage(change.text)}</span>
          <button type="button" class="button" data-does="apply" onClick={() => onApply(change)}>
            {t("Apply")}
          </button>
        </li>
      ))}
    </ul>
  ) : null;
}

export const StudyProgressBar = () => (
  <progress aria-label={t("Balance")} max={1} value={running.value?.progress?.share ?? 0} />
);

/** A study outlives its dialog, so its failure shows in the set's screen and the list as well. */
export function StudyFailure({ id }: { id?: string }) {
  const failed = failure.value;
  if (!failed || (id && id !== failed.id)) return null;
  return <Problem text={t("The report could not be made. {cause}", { cause: failed.text })} />;
}

function progressText(progress?: StudyProgress): string {
  if (!progress) return t("Starting…");
  const { games, seconds } = progress;
  const played = tn("{count} game", "{count} games", games);
  if (seconds === null) return played;
  const left =
    seconds < 90
      ? t("About {count} seconds left.", { count: 5 * Math.ceil(seconds / 5) || 5 })
      : t("About {count} minutes left.", { count: Math.round(seconds / 60) });
  return `${played}. ${left}`;
}

/** The server's own HTML, in a shadow root so that its styles and the page's stay apart. */
function Report({ html }: { html: string }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    const body = html.slice(html.indexOf("</h1>") + "</h1>".length, html.lastIndexOf("</main>"));
    const start = `<link rel="stylesheet" href="static/report.css"><article dir="${document.dir}">`;
    if (root) root.innerHTML = `${start}${body}</article>`;
  }, [html]);
  return <div class="report" ref={host} />;
}
