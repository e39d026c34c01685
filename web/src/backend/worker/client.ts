// Calls the game's worker, and starts another if it dies. Its calls are then made again.

import app from "generated:app";
import { signal } from "@preact/signals";
import { entry, noteInEntry } from "../../history-entry";
import { inLanguage, t } from "../../text/language";
import { BackendError } from "../errors";
import type { Answer, Call, WorkerMessage, WorkerStatus } from "./messages";

const MOST_SILENT_SECONDS = 60;
const MOST_CRASHES = 2; // for one call

export const status = signal<WorkerStatus>({
  download: null,
  isDownloaded: false,
  isReady: false,
  isKeeping: true,
});
/** Whether anything waits for Python. */
export const isAwaited = signal(false);

interface Pending {
  call: Call;
  crashes: number;
  settle(answer: Answer | undefined): void;
}

const pending = new Map<number, Pending>();
let worker: Worker | undefined;
let [lastNumber, silentSeconds] = [0, 0];

function setStatus(change: Partial<WorkerStatus>): void {
  status.value = { ...status.peek(), ...change };
}

export function startWorker(): Worker {
  if (worker) return worker;
  const name = `samurai-duel ${Math.random()}`;
  const started = new Worker(`static/${app.worker}`, { type: "module", name });
  const onDeath = () => worker === started && restart();
  started.onerror = onDeath;
  started.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
    silentSeconds = 0;
    if ("answer" in data) pending.get(data.number)?.settle(data.answer);
    else if ("status" in data) setStatus(data.status);
    else if ("holdsLock" in data) navigator.locks.request(name, onDeath);
    else if ("outdated" in data && entry().outdated !== app.worker) {
      noteInEntry({ outdated: app.worker });
      location.reload();
    } else onDeath();
  };
  worker = started;
  return started;
}

function restart(): void {
  worker?.terminate();
  [worker, silentSeconds] = [undefined, 0];
  setStatus({ download: null, isReady: false });
  for (const each of pending.values())
    if (++each.crashes > MOST_CRASHES) each.settle(undefined);
    else startWorker().postMessage(each.call);
}

// Counted in ticks, since a phone stops both the page and the worker while it sleeps.
setInterval(() => {
  const isExpected = pending.size > 0 && !status.peek().download && !document.hidden;
  silentSeconds = isExpected ? silentSeconds + 1 : 0;
  if (silentSeconds > MOST_SILENT_SECONDS) restart();
}, 1000);

export async function call<Result>(name: string, values: Call["values"] = {}, file?: Blob) {
  const asked: Call = { number: ++lastNumber, name, values, file };
  const answer = await new Promise<Answer | undefined>((settle) => {
    pending.set(asked.number, { call: asked, crashes: 0, settle });
    isAwaited.value = isAwaited.peek() || name !== "summaries";
    startWorker().postMessage(asked);
  });
  pending.delete(asked.number);
  if (!pending.size) isAwaited.value = false;
  if (!answer)
    throw new BackendError(
      503,
      status.peek().isDownloaded
        ? t("The game's engine keeps stopping. Close other apps and tabs, or update the browser.")
        : notDownloaded(),
    );
  if (!answer.error) return answer.result as Result;
  throw new BackendError(422, answer.error.lines.map(inLanguage).join("\n"), answer.error.code);
}

export const notDownloaded = () => t("The game isn't all downloaded yet. Check your connection.");
