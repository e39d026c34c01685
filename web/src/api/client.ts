import { recall, remember } from "../remembered";
import { language } from "../settings";
import { t } from "../text/language";
import type { NewGame, Seating, Summary } from "./types";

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

export function keep({ id, token }: Seating): void {
  remember(`seat:${id}`, token);
}

export async function createGame(asked: NewGame): Promise<string> {
  const seating = await call<Seating>("games", asked);
  keep(seating);
  return seating.id;
}

export async function tokenFor(id: string): Promise<string> {
  const known = recall<string>(`seat:${id}`);
  if (known) return known;
  const seating = await call<Seating>(`mine/${id}/seat`, {});
  keep(seating);
  return seating.token;
}

export const myGames = () => call<Summary[]>("mine");
export const deleteGame = (id: string) => call<void>(`mine/${id}`, undefined, undefined, "DELETE");
