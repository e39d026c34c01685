import { useSignal } from "@preact/signals";
import { backend } from "../backend";
import { CardList } from "../cards/CardList";
import { copiesOfFace, isStandard } from "../cards/deck";
import { DeckSelect } from "../decks/DeckSelect";
import { goInstead } from "../route";
import { RulesText } from "../rules/RulesText";
import { language } from "../settings";
import { inLanguage, t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { Notice, Page, useLoaded } from "../ui/Screen";
import { aboutClock, asWait } from "./clocks";
import { NicknameForm, nickname } from "./Nickname";

async function loadInvitation(id: string, invite: string) {
  const setting = await backend.friends.viewInvitation(id, invite);
  if (!setting) return void goInstead("game", id);
  return [setting, await backend.catalogue.standardFaces()] as const;
}

/** Looking takes no seat. Whoever has one here already goes back to it. */
export function JoinScreen({ id, invite }: { id: string; invite: string }) {
  const { value, problem: unloaded } = useLoaded(() => loadInvitation(id, invite));
  const { attempt, problem } = useAttempt();
  const deck = useSignal("");
  const reading = useSignal(false);
  const [setting, standard = []] = value.value ?? [];
  if (!setting?.friends) return <Notice text={unloaded} />;
  const { names, clock, patience, awaits_deck } = setting.friends;

  async function join(): Promise<void> {
    await backend.friends.join(id, invite, nickname.value, awaits_deck ? deck.value : undefined);
    goInstead("game", id);
  }

  const changed = setting.house_rules.map(inLanguage);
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
        {awaits_deck && (
          <li>
            {t(
              "You each bring a deck of the four clans, and see the other's once the game begins.",
            )}
          </li>
        )}
        {setting.counter && <li>{t("The card counter is on, for both of you.")}</li>}
        {(changed.length ? changed : [t("The usual rules.")]).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <NicknameForm does="join" label={t("Join")} onSubmit={() => attempt(join)}>
        {awaits_deck && <DeckSelect title={t("Your deck")} value={deck} />}
      </NicknameForm>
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
