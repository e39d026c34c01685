import { useSignal } from "@preact/signals";
import { call, type Refusal } from "../api/client";
import { heldToken, invitationIsGone, keep } from "../api/seats";
import type { Seating, Setting } from "../api/types";
import { CardList } from "../cards/CardList";
import { copiesOfFace, isStandard, standardFaces } from "../cards/deck";
import { changedRules } from "../home/house-rules";
import { recall, remember } from "../remembered";
import { goInstead } from "../route";
import { RulesText } from "../rules/RulesText";
import { language } from "../settings";
import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { Notice, Page, useLoaded } from "../ui/Screen";
import { aboutClock, asWait } from "./clocks";
import { randomKey } from "./links";
import { NicknameForm, nickname } from "./Nickname";

async function loadInvitation(id: string, invite: string) {
  const settingFor = (token: string) => call<Setting>(`games/${id}/setting`, undefined, token);
  const token = heldToken(id);
  // A restored database may have forgotten the seat, and then it can be taken again.
  if (token && (await settingFor(token).catch(() => null))) return void goInstead("game", id);
  return Promise.all([settingFor(invite), standardFaces()]).catch((refusal: Refusal) => {
    if (refusal.code === "no-such-game") throw invitationIsGone();
    if (refusal.code === "wrong-token") refusal.message = t("This invitation is not valid.");
    throw refusal;
  });
}

/** Looking takes no seat. Whoever has one here already goes back to it. */
export function JoinScreen({ id, invite }: { id: string; invite: string }) {
  const { value, problem: unloaded } = useLoaded(() => loadInvitation(id, invite));
  const { attempt, problem } = useAttempt();
  const reading = useSignal(false);
  const [setting, standard = []] = value.value ?? [];
  if (!setting?.friends) return <Notice text={unloaded} />;
  const { names, clock, joined, patience } = setting.friends;
  if (joined && !recall(`join-key:${id}`))
    return <Notice text={t("Somebody has already used this invitation.")} />;

  async function join(): Promise<void> {
    // With the same key, a join whose answer was lost gives the same seat again.
    const key = recall<string>(`join-key:${id}`) ?? randomKey();
    remember(`join-key:${id}`, key);
    keep(await call<Seating>(`games/${id}/join`, { invite, key, name: nickname.value }));
    goInstead("game", id);
  }

  const changed = changedRules(setting.rules);
  return (
    <Page
      title={
        names[0] ? t("{name} challenges you", { name: names[0] }) : t("A friend challenges you")
      }
    >
      <ul class="terms">
        <li>{aboutClock(clock)}</li>
        {!clock && (
          <li>
            {t("Whoever doesn't move for {wait} can be timed out.", {
              wait: asWait(patience, language.value),
            })}
          </li>
        )}
        {setting.counter && <li>{t("The card counter is on, for both of you.")}</li>}
        {(changed.length ? changed : [t("The usual rules.")]).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <NicknameForm does="join" label={t("Join")} onSubmit={() => attempt(join)} />
      <Problem text={problem.value} />
      <button type="button" class="link" onClick={() => (reading.value = true)}>
        {t("Rules")}
      </button>
      {reading.value && (
        <Dialog title={t("Rules")} onClose={() => (reading.value = false)}>
          <RulesText game={setting} />
        </Dialog>
      )}
      {!isStandard(setting.faces, standard) && (
        <>
          <h2>{t("This game has its own cards")}</h2>
          {setting.faces.some(({ copies }) => copies[0] !== copies[1]) && (
            <p>{t("The decks differ, and yours is deck 2.")}</p>
          )}
          <CardList faces={setting.faces} caption={copiesOfFace} />
        </>
      )}
    </Page>
  );
}
