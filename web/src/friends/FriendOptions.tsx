import { backend } from "../backend";
import type { NewGame } from "../backend/types";
import { chosenCards } from "../home/card-sets";
import { useEvenStart, whyAnEvenStart } from "../home/EvenStart";
import { useNewGame } from "../home/new-game";
import { go } from "../route";
import { storedSignal } from "../storage";
import { t } from "../text/language";
import { CodeForm } from "../ui/CodeForm";
import { Choice } from "../ui/controls";
import { Problem } from "../ui/Problem";
import { aboutClock, CLOCKS } from "./clocks";
import { NicknameForm, nickname } from "./Nickname";

const chosenClock = storedSignal("clock", "none");
const wantsEvenStart = storedSignal("even-start", false);

export function FriendOptions({ options }: { options: Omit<NewGame, "opponent"> }) {
  const { start, problem } = useNewGame(options.deck ? undefined : chosenCards);
  const clock = CLOCKS[chosenClock.value];
  const offered = useEvenStart(options.rules ?? {});
  const evenStart = !options.deck && offered; // the clans have a head start of their own
  const rules = { ...options.rules, ...(wantsEvenStart.value && evenStart) };
  const invite = () =>
    start({ ...options, rules, opponent: "friend", clock, name: nickname.value });
  return (
    <>
      <NicknameForm
        does="invite"
        label={options.challenge ? t("Send the challenge") : t("Invite a friend")}
        onSubmit={invite}
      >
        <Choice
          title={t("Clock")}
          about={aboutClock(clock)}
          value={chosenClock.value}
          options={[
            ["none", t("None")],
            ["slow", t("Days")],
            ["calm", t("Calm")],
            ["quick", t("Quick")],
          ]}
          onChange={(value) => (chosenClock.value = value)}
        />
        {evenStart && (
          <Choice
            title={t("Even start")}
            about={whyAnEvenStart()}
            value={wantsEvenStart.value}
            options={
              [
                [false, t("Off")],
                [true, t("On")],
              ] as const
            }
            onChange={(on) => (wantsEvenStart.value = on)}
          />
        )}
      </NicknameForm>
      <Problem text={problem.value} />
      {!options.deck && !options.challenge && <FriendCodeForm />}
    </>
  );
}

function FriendCodeForm() {
  async function open(code: string): Promise<void> {
    const { id, invite } = await backend.friends.findCode(code);
    go("join", id, invite);
  }
  return (
    <CodeForm
      label={t("Or type your friend's code")}
      button={t("Join")}
      field={{ name: "code", maxLength: 40, inputMode: "numeric" }}
      onOpen={open}
    />
  );
}
