import { backend } from "../backend";
import { goInstead } from "../route";
import { t } from "../text/language";
import { Notice, Page, useLoaded } from "../ui/Screen";
import { linkTo, ownAddress } from "./links";
import { ShareLink } from "./ShareLink";

interface Props {
  id: string;
  token: string;
  screen?: string;
}

/** Keeps a link's token if it works, and takes it out of the address bar. */
export function SeatLinkScreen({ id, token, screen }: Props) {
  const goOn = () => goInstead(screen === "replay" ? "replay" : "game", id);
  const take = () => {
    backend.friends.changeSeat(id, token);
    goOn();
  };
  const { value: ownSecret, problem } = useLoaded(
    async () => (await backend.friends.openLink(id, token)) ?? void goOn(),
  );
  if (!ownSecret.value) return <Notice text={problem} />;
  return (
    <Page title={t("This link is for the other player's seat")}>
      <p>{t("You already have a seat in this game, and a browser holds only one.")}</p>
      <button type="button" class="button primary" data-does="keep-seat" onClick={goOn}>
        {t("Keep my seat")}
      </button>
      <p class="aside">{t("If you change seats, only this link leads back to your own:")}</p>
      <ShareLink link={linkTo(ownAddress(), "seat", id, ownSecret.value)} label={t("Your seat")} />
      <button type="button" class="button" data-does="change-seat" onClick={take}>
        {t("Take the other seat")}
      </button>
    </Page>
  );
}
