import { backend } from "../backend";
import { language } from "../settings";
import { storedSignal } from "../storage";
import { download } from "../ui/download";

const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);

export const chosenPaper = storedSignal("paper", usesLetter ? "letter" : "a4");

export async function downloadStandardBox(): Promise<void> {
  const file = await backend.workshop.printStandardSet(language.value, chosenPaper.value);
  download(`samurai-${language.value}.pdf`, file);
}
