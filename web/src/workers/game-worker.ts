// Runs the game's Python, one call at a time. What a call changes is stored before it is answered.
// Saves, which hold the hidden cards, never leave this worker.

import type { Answer, Call, WorkerMessage } from "../backend/worker/messages";
import { download, OutdatedError } from "./download";
import { GameStorage, type Records, type Saves } from "./game-storage";
import { startPython } from "./python";

const UPLOAD = "/tmp/upload";
const LARGEST_UPLOAD = 21 << 20; // past every limit, so that Python says which

const send = (message: WorkerMessage) => postMessage(message);
function fail(error: Error): void {
  if (!(error instanceof OutdatedError)) console.error(error);
  send(error instanceof OutdatedError ? { outdated: true } : { crashed: true });
}

const storage = new GameStorage((isKeeping) => send({ status: { isKeeping } }));

// It is released when this worker dies, which nothing else tells the page.
navigator.locks
  ?.request(self.name, () => new Promise(() => send({ holdsLock: true })))
  .catch(() => {});

const ready = download((share, isCut) => send({ status: { download: { share, isCut } } })).then(
  async (unpack) => {
    send({ status: { download: null, isDownloaded: true } });
    const pyodide = await startPython(unpack);
    const { call } = pyodide.pyimport("samurai_duel.browser.worker");
    Object.assign(self, { pyodide }); // for tests and benchmarks
    send({ status: { isReady: true } });
    return { pyodide, call: call as (name: string, values: string, saves: string) => string };
  },
);
ready.catch(fail);

async function runInPython({ name, values, file }: Call): Promise<Answer> {
  const { pyodide, call } = await ready;
  const content = await file?.slice(0, LARGEST_UPLOAD).arrayBuffer();
  const given = JSON.stringify(content ? { ...values, path: UPLOAD } : values);
  let saves: Saves = {};
  for (let needed = values.id; ; ) {
    if (needed !== undefined) saves[needed] = await storage.read(needed);
    if (content) pyodide.FS.writeFile(UPLOAD, new Uint8Array(content));
    const {
      needs,
      records = {},
      ...answer
    }: Answer & { needs?: string; records?: Records } = JSON.parse(
      call(name, given, JSON.stringify(saves)),
    );
    if (content) pyodide.FS.unlink(UPLOAD);
    needed = needs;
    if (needs !== undefined) continue;
    if (!Object.keys(records).length) return answer;
    if (name === "import_game" && (await isDuplicate(records))) return { result: null };
    if (await storage.write(records, saves)) return answer;
    saves = {};
  }
}

async function isDuplicate(records: Records): Promise<boolean> {
  const [imported] = Object.values(records).map(({ summary }) => summary?.fingerprint);
  return (await storage.summaries()).some(({ fingerprint }) => fingerprint === imported);
}

let queue: Promise<unknown> = Promise.resolve();

/** Lists need no Python, so the first screen doesn't wait for it. */
async function answer(call: Call): Promise<Answer> {
  if (call.name === "summaries") return { result: await storage.summaries() };
  const answering = queue.then(async () =>
    call.name === "delete"
      ? { result: await storage.delete(call.values.id ?? "") }
      : runInPython(call),
  );
  queue = answering.catch(() => {});
  return answering;
}

addEventListener("message", ({ data }: MessageEvent<Call>) =>
  answer(data).then(
    (found) => send({ number: data.number, answer: found }),
    // Python has died, or storage can't be read. A new worker starts both afresh.
    fail,
  ),
);
