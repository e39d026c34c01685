import { request, SLOW } from "../api/client";
import { remembered } from "../remembered";
import { language } from "../settings";
import { download } from "../ui/download";

const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);

export const chosenPaper = remembered("paper", usesLetter ? "letter" : "a4");

export async function downloadStandardBox(): Promise<void> {
  const path = `workshop/standard.pdf?lang=${language.value}&paper=${chosenPaper.value}`;
  const response = await request(path, undefined, undefined, "GET", AbortSignal.timeout(SLOW));
  download(`samurai-${language.value}.pdf`, await response.blob());
}
