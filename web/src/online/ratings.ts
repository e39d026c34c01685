import type { Player, Standing } from "../backend/types";
import { language } from "../settings";
import { t } from "../text/language";

const PROVISIONAL_GAMES = 10;

export const asRating = (rating: number) =>
  rating.toLocaleString(language.value, { useGrouping: false });

export const isProvisional = (player: Player) => player.rated_games < PROVISIONAL_GAMES;

export const ratingOf = (player: Player) =>
  isProvisional(player) ? `${asRating(player.rating)}*` : asRating(player.rating);

export const playerName = ({ name }: { name: string | null }) => name ?? t("A nameless samurai");

/** Isolated, so that the sign stays on the left in a Persian sentence. */
export const changeOf = ({ before, after }: NonNullable<Standing["rating"]>) =>
  `\u2066${after < before ? "−" : "+"}${asRating(Math.abs(after - before))}\u2069`;
