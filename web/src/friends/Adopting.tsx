import { call } from "../api/client";
import { keep, keepWatching } from "../api/seats";
import { goInstead } from "../route";
import { Notice, useLoaded } from "../ui/Screen";

interface Props {
  kind: "seat" | "watch";
  id: string;
  token: string;
  screen?: string;
}

/** Keeps a link's token if it works, and takes it out of the address bar. */
export function Adopting({ kind, id, token, screen }: Props) {
  const { problem } = useLoaded(async () => {
    await call(`games/${id}`, undefined, token);
    if (kind === "seat") keep({ id, token });
    else keepWatching(id, token);
    goInstead(screen === "replay" ? "replay" : "game", id);
  });
  return <Notice text={problem} />;
}
