import { useSignal } from "@preact/signals";
import { call, type Refusal } from "../api/client";
import type { Invitation, NewGame } from "../api/types";
import { chosenCards } from "../home/card-sets";
import { useStarter } from "../home/starter";
import { remembered } from "../remembered";
import { go } from "../route";
import { t } from "../text/language";
import { Choice } from "../ui/controls";
import { Problem } from "../ui/Problem";
import { aboutClock, CLOCKS } from "./clocks";
import { NicknameField, nickname } from "./Nickname";

const chosenClock = remembered("clock", "none");

export function FriendOptions({ options }: { options: Omit<NewGame, "opponent"> }) {
  const { start, problem } = useStarter(chosenCards);
  const clock = CLOCKS[chosenClock.value];
  const invite = () => start({ ...options, opponent: "friend", clock, name: nickname.value });
  return (
    <>
      <NicknameField />
      <Choice
        title={t("Clock")}
        about={aboutClock(clock)}
        value={chosenClock.value}
        options={[
          ["none", t("None")],
          ["calm", t("Calm")],
          ["quick", t("Quick")],
        ]}
        onChange={(value) => (chosenClock.value = value)}
      />
      <button type="button" class="button primary" data-does="invite" onClick={invite}>
        {t("Invite a friend")}
      </button>
      <Problem text={problem.value} />
      <CodeForm />
    </>
  );
}

function CodeForm() {
  const code = useSignal("");
  const problem = useSignal("");
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    try {
      const { id, invite } = await call<Invitation>("codes", { code: code.value });
      go("join", id, invite);
    } catch (error) {
      problem.value = (error as Refusal).message;
    }
  }
  return (
    <form class="share" onSubmit={submit}>
      <label class="labelled">
        {t("Or type your friend's code")}
        <input
          class="text-field"
          name="code"
          dir="ltr"
          inputMode="numeric"
          autocomplete="off"
          required
          onInput={({ currentTarget }) => (code.value = currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {t("Join")}
      </button>
      <Problem text={problem.value} />
    </form>
  );
}
