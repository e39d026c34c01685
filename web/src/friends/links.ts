import { language } from "../settings";

export const ownAddress = () => location.origin + location.pathname;

/** Its secret is in the fragment, which no browser sends anywhere. It carries the language. */
export const linkTo = (address: string, ...parts: string[]) =>
  `${address}?lang=${language.value}#/${parts.join("/")}`;
