import { language } from "../settings";
import { refreshInbox, watchInbox } from "./inbox";
import { renewSubscription } from "./push";
import { resumeSearch } from "./search";
import { isHosted, learnAboutSite } from "./site";

const RETRY = 5000;

/** What goes on behind every screen of the served page. */
export function startOnline(): void {
  watchInbox();
  resumeSearch();
  greetServer();
  // The push worker sends the screen of a notification that was tapped.
  navigator.serviceWorker?.addEventListener("message", ({ data }) => location.assign(data));
}

async function greetServer(): Promise<void> {
  try {
    await learnAboutSite();
    if (!isHosted.value) return;
  } catch {
    setTimeout(greetServer, RETRY);
    return;
  }
  refreshInbox();
  language.subscribe(() => renewSubscription().catch(() => {})); // the next visit tries again
}
