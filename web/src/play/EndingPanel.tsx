import type { ComponentChildren } from "preact";
import { t } from "../text/language";

/** What takes the prompt's place once a game is over. */
export const EndingPanel = ({ won, children }: { won: boolean; children: ComponentChildren }) => (
  <section
    class={won ? "ending won" : "ending"}
    aria-label={t("Result")}
    tabIndex={-1}
    data-focus-home
    data-needs-pause
  >
    {children}
  </section>
);
