import { language } from "../settings";
import { t } from "../text/language";

const TIMEOUT = 12_000;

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

export async function call<Answer>(
  path: string,
  body?: object,
  token?: string,
  method = body ? "POST" : "GET",
): Promise<Answer> {
  const isData = body && !(body instanceof Blob);
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`api/${path}`, {
      method,
      body: isData ? JSON.stringify(body) : (body as Blob | undefined),
      headers: {
        "Accept-Language": language.peek(),
        ...(isData && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      signal: AbortSignal.timeout(TIMEOUT),
    });
    answer = response.status === 204 ? undefined : await response.json();
  } catch {
    throw new Refusal(0, t("The server can't be reached. Is it still running?"));
  }
  if (!response.ok) throw new Refusal(response.status, (answer as { detail: string }).detail);
  return answer as Answer;
}
