import { language } from "../settings";
import { t } from "../text/language";

const TIMEOUT = 12_000;
export const SLOW = 180_000;

/** `status` is 0 when no answer came. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }

  get mayPass(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const unreachable = () =>
  new Refusal(0, t("The server can't be reached. Is it still running?"));

const failToReach = (): never => {
  throw unreachable();
};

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
  throw new Refusal(response.status, (await response.json().catch(failToReach)).detail);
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
