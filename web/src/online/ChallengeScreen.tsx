import { backend } from "../backend";
import type { BackendError } from "../backend/errors";
import { goInstead } from "../route";
import { Notice, useLoaded } from "../ui/Screen";

/** Leads to the challenge's invitation, or to its game if it has been accepted. */
export function ChallengeScreen({ id }: { id: string }) {
  const { problem } = useLoaded(() =>
    backend.matches.openChallenge(id).then(
      (invite) => goInstead("join", id, invite),
      (error: BackendError) =>
        error.code === "wrong-token" ? goInstead("game", id) : Promise.reject(error),
    ),
  );
  return <Notice text={problem} />;
}
