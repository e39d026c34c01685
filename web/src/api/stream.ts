// Long work, which the server tells of as it goes.

import { Refusal, request, unreachable } from "./client";

interface Asking<Progress> {
  body?: object;
  token?: string;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

type News<Progress, Done> = { progress?: Progress; done?: Done; refused?: { detail: string } };

export async function follow<Progress, Done>(path: string, asking: Asking<Progress>) {
  const { body, token, signal, onProgress } = asking;
  const response = await request(path, body, token, body ? "POST" : "GET", signal);
  try {
    for await (const { progress, done, refused } of eventsOf<News<Progress, Done>>(response)) {
      if (refused) throw new Refusal(422, refused.detail);
      if (progress !== undefined) onProgress(progress);
      if (done) return done;
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw unreachable();
}

async function* eventsOf<Event>(response: Response): AsyncGenerator<Event> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    const events = (rest + read.value).split("\n\n");
    rest = events.pop() ?? "";
    for (const event of events) yield JSON.parse(event.replace("data: ", ""));
  }
}
