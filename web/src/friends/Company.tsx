// The other person, as the table shows them: their clock, their words, and whether they are there.

import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { heldToken } from "../api/seats";
import { at, type Phrase } from "../api/types";
import { language } from "../settings";
import { play } from "../sound";
import { useTable } from "../table/context";
import { t } from "../text/language";
import { asTime, asWait } from "./clocks";
import { linkTo } from "./links";
import { ShareLink } from "./ShareLink";
import { CloseWifi, OpenWifi, useReach } from "./Wifi";

const LOW_SECONDS = 20;
const PHRASE_SHOWN = 4000;

const phrases = (): Record<Phrase, string> => ({
  hello: t("Hello!"),
  "good-luck": t("Good luck!"),
  "well-played": t("Well played!"),
  oops: t("Oops!"),
  "one-moment": t("One moment…"),
  thanks: t("Thanks!"),
  "good-game": t("Good game!"),
  bye: t("I have to go."),
});

export function ClockFace({ seat }: { seat: number }) {
  const room = useTable().scene.room.value;
  const now = useSignal(0);
  const runs = room?.clock?.running === seat;
  useEffect(() => {
    const timer = runs ? setInterval(() => (now.value = performance.now()), 250) : undefined;
    return () => clearInterval(timer);
  }, [runs]);
  if (!room?.clock) return null;
  const spent = runs ? Math.max(now.value - room.heardAt, 0) / 1000 : 0;
  const left = Math.max(at(room.clock.left, seat) - spent, 0);
  return (
    <span
      class={`clock ${runs ? "runs" : ""} ${left < LOW_SECONDS ? "low" : ""}`}
      dir="ltr"
      role="timer"
    >
      {asTime(left)}
    </span>
  );
}

export function PresenceMark({ seat }: { seat: number }) {
  const room = useTable().scene.room.value;
  if (!room) return null;
  const here = at(room.present, seat);
  return (
    <span class={here ? "presence here" : "presence"} role="status">
      <span class={here ? "unseen" : ""}>{here ? t("connected") : t("away")}</span>
    </span>
  );
}

export function PhraseButtons({ onSay }: { onSay(phrase: string): void }) {
  return (
    <div class="buttons phrases">
      {Object.entries(phrases()).map(([phrase, words]) => (
        <button type="button" class="button" key={phrase} onClick={() => onSay(phrase)}>
          {words}
        </button>
      ))}
    </div>
  );
}

export function SpeechBubble() {
  const { scene } = useTable();
  const heard = useSignal<{ seat: number; phrase: Phrase } | null>(null);
  const counted = useSignal(scene.room.peek()?.said);
  useSignalEffect(() => {
    const [room, before] = [scene.room.value, counted.peek()];
    if (!room || !before) return;
    const seat = [0, 1].find((each) => at(room.said, each) > at(before, each));
    const phrase = seat === undefined ? null : at(room.phrases, seat);
    counted.value = room.said;
    if (seat !== undefined && phrase) heard.value = { seat, phrase };
  });
  useEffect(() => {
    if (heard.value) play("card");
    const timer = setTimeout(() => (heard.value = null), PHRASE_SHOWN);
    return () => clearTimeout(timer);
  }, [heard.value]);
  return (
    <p class="trouble speech" role="status">
      {heard.value &&
        t("{name}: {words}", {
          name: scene.nameOf(heard.value.seat),
          words: phrases()[heard.value.phrase],
        })}
    </p>
  );
}

export function Links() {
  const { scene } = useTable();
  const reach = useReach();
  const [address] = reach.addresses;
  const { watch, clock, patience = 0 } = scene.setting.friends ?? {};
  const token = heldToken(scene.id);
  const over = scene.state.value.view.result !== null;
  const watching = over ? t("A link to the replay") : t("A link for spectators");
  if (!address) return <OpenWifi reach={reach} />;
  return (
    <>
      <OpenWifi reach={reach} />
      <h3>{watching}</h3>
      {!over && <p class="aside">{t("They see no hidden card until the game is over.")}</p>}
      <ShareLink
        link={linkTo(address, "watch", scene.id, watch ?? "", over ? "replay" : "game")}
        label={watching}
      />
      {token && (
        <details>
          <summary>{t("Move your seat to another device")}</summary>
          <p class="aside">
            {t("Keep this link private: whoever has it sees your cards and plays for you.")}
          </p>
          <ShareLink
            qr
            link={linkTo(address, "seat", scene.id, token)}
            label={t("Move your seat to another device")}
          />
        </details>
      )}
      {!clock && !over && (
        <p class="aside">
          {t("Whoever doesn't move for {wait} can be timed out.", {
            wait: asWait(patience, language.value),
          })}
        </p>
      )}
      <CloseWifi reach={reach} />
    </>
  );
}
