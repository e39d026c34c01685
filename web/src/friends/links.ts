import { language } from "../settings";

export const ownAddress = () => location.origin + location.pathname;

/** Its secret is in the fragment, which no browser sends anywhere. It carries the language. */
export const linkTo = (address: string, ...parts: string[]) =>
  `${address}?lang=${language.value}#/${parts.join("/")}`;

/** Over plain HTTP a browser withholds its clipboard, but the older way still works. */
export async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
