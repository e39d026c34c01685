import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call, type Refusal } from "../api/client";
import { heldToken, keep } from "../api/seats";
import type { Face, Seating, Setting } from "../api/types";
import { CardList } from "../cards/CardList";
import { copiesOfFace } from "../cards/deck";
import { changedRules } from "../home/house-rules";
import { recall, remember } from "../remembered";
import { goInstead } from "../route";
import { language } from "../settings";
import { t } from "../text/language";
import { Problem } from "../ui/Problem";
import { Notice, Page, useLoaded } from "../ui/Screen";
import { aboutClock, asWait } from "./clocks";
import { randomKey } from "./links";
import { NicknameField, nickname } from "./Nickname";

/** Looking takes no seat. Whoever has one here already goes back to it. */
export function JoinScreen({ id, invite }: { id: string; invite: string }) {
  const seated = Boolean(heldToken(id));
  useEffect(() => void (seated && goInstead("game", id)), []);
  return seated ? <Notice /> : <Invited id={id} invite={invite} />;
}

const withoutText = (faces: Face[]) => JSON.stringify(faces.map(({ text: _, ...card }) => card));

function Invited({ id, invite }: { id: string; invite: string }) {
  const { value, problem } = useLoaded(() =>
    Promise.all([
      call<Setting>(`games/${id}/setting`, undefined, invite),
      call<Face[]>("cards/standard"),
    ]),
  );
  const refused = useSignal("");
  const [setting, standard = []] = value.value ?? [];
  const triedBefore = recall<string>(`join-key:${id}`);
  if (!setting?.friends) return <Notice text={problem} />;
  const { names, clock, joined, patience } = setting.friends;
  if (joined && !triedBefore)
    return <Notice text={t("Somebody has already used this invitation.")} />;

  async function join(): Promise<void> {
    // With the same key, a join whose answer was lost gives the same seat again.
    const key = recall<string>(`join-key:${id}`) ?? randomKey();
    remember(`join-key:${id}`, key);
    try {
      keep(await call<Seating>(`games/${id}/join`, { invite, key, name: nickname.value }));
      goInstead("game", id);
    } catch (error) {
      refused.value = (error as Refusal).message;
    }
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
      <NicknameField />
      <button type="button" class="button primary" data-does="join" onClick={join}>
        {t("Join")}
      </button>
      <Problem text={refused.value} />
      <a class="link" href="#/rules">
        {t("Rules")}
      </a>
      {withoutText(setting.faces) !== withoutText(standard) && (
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
