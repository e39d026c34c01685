import { EventSourceParserStream } from "eventsource-parser/stream";
import { language } from "../../settings";
import { readStored, removeStored } from "../../storage";
import { t } from "../../text/language";
import type { Tracking } from "../backend";
import { BackendError, damage } from "../errors";

const TIMEOUT = 12_000;
export const SLOW = 180_000;

const unreachable = () =>
  new BackendError(0, t("The server can't be reached. Is it still running?"));

const tooSlow = () => t("The server took too long to answer.");

export function failToReach(error: Error): never {
  throw error.name === "TimeoutError" ? new BackendError(0, tooSlow()) : unreachable();
}

/** A proxy answers with a page of its own, of which only the status means anything. */
async function refusalOf(response: Response): Promise<BackendError> {
  const { status } = response;
  const { detail, code, params } = (await response.json().catch(() => null)) ?? {};
  if (typeof detail === "string") {
    const refusal = new BackendError(status, detail, code);
    if (params?.cause === "damaged") damage.value = refusal;
    if (code === "no-profile") removeStored(PROFILE_KEY);
    return refusal;
  }
  const causes: Record<number, string> = {
    413: t("This is larger than the server accepts."),
    429: t("Too much has been asked of the server. Try again in a minute."),
    502: t("The site answers, but its game server doesn't."),
    504: tooSlow(),
  };
  return new BackendError(
    status,
    causes[status] ?? t("The server answered with error {status}.", { status }),
  );
}

/** The key in storage of a profile's token, in a browser that refuses its cookie. */
export const PROFILE_KEY = "profile";

function credentials(token: string | undefined): Record<string, string> {
  const profile = readStored<string>(PROFILE_KEY);
  return {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(profile && { "X-Profile": profile }),
  };
}

/** An answer that is no refusal, with its body still to be read. */
export async function request(
  path: string,
  body: object | undefined,
  token: string | undefined,
  method: string,
  signal: AbortSignal,
): Promise<Response> {
  const isData = body && !(body instanceof Blob);
  const response = await fetch(`api/${path}`, {
    method,
    body: isData ? JSON.stringify(body) : (body as Blob | undefined),
    headers: {
      "Accept-Language": language.peek(),
      ...(isData && { "Content-Type": "application/json" }),
      ...credentials(token),
    },
    signal,
  }).catch(failToReach);
  if (response.ok) return response;
  throw await refusalOf(response);
}

export async function call<Answer>(
  path: string,
  body?: object,
  token?: string,
  method = body ? "POST" : "GET",
  timeout = TIMEOUT,
): Promise<Answer> {
  return bodyOf(await request(path, body, token, method, AbortSignal.timeout(timeout)));
}

export async function bodyOf<Answer>(response: Response): Promise<Answer> {
  return response.status === 204 ? (undefined as Answer) : response.json().catch(failToReach);
}

type Update<Done> = { done?: Done; refused?: { detail: string } };

/** Long work, whose progress the server sends as events. */
export async function follow<Progress, Done>(
  path: string,
  body: object | undefined,
  token: string | undefined,
  { signal, onProgress }: Tracking<Progress>,
): Promise<Done> {
  const response = await request(path, body, token, body ? "POST" : "GET", signal);
  const events = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (;;) {
    const event = await events?.read().catch(failToReach);
    if (!event?.value) throw unreachable();
    const update: Update<Done> = JSON.parse(event.value.data);
    if (update.refused) throw new BackendError(422, update.refused.detail);
    if (update.done) return update.done;
    onProgress(update as Progress);
  }
}
