import { signal } from "@preact/signals";
import { language } from "../settings";
import { t } from "../text/language";

const TIMEOUT = 12_000;
export const SLOW = 180_000;

/** The latest sign that the server's database is damaged. */
export const damage = signal<Refusal | null>(null);

/** `status` is 0 when no answer came. `code` is the server's, if it was the server that refused. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly code = "",
  ) {
    super(detail);
  }

  get mayPass(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const unreachable = () =>
  new Refusal(0, t("The server can't be reached. Is it still running?"));

const tooSlow = () => t("The server took too long to answer.");

function failToReach(error: Error): never {
  throw error.name === "TimeoutError" ? new Refusal(0, tooSlow()) : unreachable();
}

/** A proxy answers with a page of its own, of which only the status means anything. */
async function refusalOf(response: Response): Promise<Refusal> {
  const { status } = response;
  const { detail, code, params } = (await response.json().catch(() => null)) ?? {};
  if (typeof detail === "string") {
    const refusal = new Refusal(status, detail, code);
    if (params?.cause === "damaged") damage.value = refusal;
    return refusal;
  }
  const causes: Record<number, string> = {
    413: t("This is larger than the server accepts."),
    429: t("Too much has been asked of the server. Try again in a minute."),
    502: t("The site answers, but its game server doesn't."),
    504: tooSlow(),
  };
  return new Refusal(
    status,
    causes[status] ?? t("The server answered with error {status}.", { status }),
  );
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
      ...(token && { Authorization: `Bearer ${token}` }),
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
  const response = await request(path, body, token, method, AbortSignal.timeout(timeout));
  return response.status === 204 ? (undefined as Answer) : response.json().catch(failToReach);
}
