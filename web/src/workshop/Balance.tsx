import { useLayoutEffect, useRef } from "preact/hooks";
import type { StudyProgress } from "../backend/backend";
import type { SetData, WorkshopInfo } from "../backend/types";
import { storedSignal } from "../storage";
import { inLanguage, t, tn } from "../text/language";
import { Choice } from "../ui/controls";
import { download } from "../ui/download";
import { Problem } from "../ui/Problem";
import { fileName, HouseRulesNote } from "./outputs";
import { type Faces, failure, isAbout, report, running, runStudy } from "./study";

const chosenDepth = storedSignal("depth", "usual");

interface Props {
  id: string;
  set: SetData;
  faces: Faces;
  info: WorkshopInfo;
}

export function Balance({ id, set, faces, info }: Props) {
  if (info.closed.balance) return <Problem text={inLanguage(info.closed.balance)} />;
  const last = report.value?.id === id ? report.value : null;
  const isStale = last && faces && !isAbout(last, set, faces);
  const study = running.value;
  const depths: Record<string, [string, string]> = {
    quick: [t("Quick"), t("About half a minute. It finds only what is glaring.")],
    usual: [t("Thorough"), t("Bots play some thousands of games, for about two minutes.")],
    ...(info.suggests && {
      suggest: [
        t("With suggestions"),
        t("It also tries changes of cost and power, for about ten minutes."),
      ],
    }),
  };
  return (
    <>
      {study ? (
        <>
          <StudyProgressBar />
          <p>
            {study.id === id ? progressText(study.progress) : t("Another set is being studied.")}
          </p>
          <p class="aside">{t("You can close this and go on. Leave the page itself open.")}</p>
        </>
      ) : (
        <Choice
          title={t("How closely to look")}
          about={depths[chosenDepth.value]?.[1]}
          value={chosenDepth.value}
          options={Object.entries(depths).map(([depth, [label]]) => [depth, label] as const)}
          onChange={(depth) => (chosenDepth.value = depth)}
        />
      )}
      <HouseRulesNote />
      <button
        type="button"
        class={study ? "button" : "button primary"}
        data-does={study ? "cancel" : "study"}
        onClick={() => (study ? study.cancel() : runStudy(id, set, chosenDepth.value))}
      >
        {study ? t("Cancel") : t("Run the report")}
      </button>
      <StudyFailure id={id} />
      <p role="status" class={isStale ? "caution" : "unseen"}>
        {last &&
          faces &&
          !study &&
          (isStale
            ? t("The cards or rules have changed since this report.")
            : t("The report is ready."))}
      </p>
      {last && !study && (
        <>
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
