import { call, type Refusal } from "../api/client";
import { keep, keepWatching, seatToken } from "../api/seats";
import type { State } from "../api/types";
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

const seatOf = async (id: string, token: string) =>
  (await call<State>(`games/${id}?passive=true`, undefined, token)).view.seat;

/** The seat that this browser has already, if it has one that still works. */
async function ownSeat(id: string) {
  try {
    const token = await seatToken(id);
    return { token, seat: await seatOf(id, token) };
  } catch (error) {
    if ((error as Refusal).mayPass) throw error;
  }
}

/** Keeps a link's token if it works, and takes it out of the address bar. */
export function Adopting({ id, token, screen }: Props) {
  const goOn = () => goInstead(screen === "replay" ? "replay" : "game", id);
  const take = () => {
    keep({ id, token });
    goOn();
  };
  const { value: atStake, problem } = useLoaded(async () => {
    const seat = await seatOf(id, token);
    if (seat === null) {
      keepWatching(id, token);
      return void goOn();
    }
    const own = await ownSeat(id);
    return own && own.seat !== seat ? own.token : void take();
  });
  if (!atStake.value) return <Notice text={problem} />;
  return (
    <Page title={t("This link is for the other player's seat")}>
      <p>{t("You already have a seat in this game, and a browser holds only one.")}</p>
      <button type="button" class="button primary" data-does="keep-seat" onClick={goOn}>
        {t("Keep my seat")}
      </button>
      <p class="aside">{t("If you change seats, only this link leads back to your own:")}</p>
      <ShareLink link={linkTo(ownAddress(), "seat", id, atStake.value)} label={t("Your seat")} />
      <button type="button" class="button" data-does="change-seat" onClick={take}>
        {t("Take the other seat")}
      </button>
    </Page>
  );
}
