import { Portrait } from "../art/Picture";
import type { Rival, Twist } from "../backend/types";
import { inLanguage } from "../text/language";

export function RivalIntroduction({ rival, twist }: { rival: Rival; twist: Twist | null }) {
  return (
    <>
      <div class="rival">
        <Portrait of={`rival-${rival.id}`} />
        <q>{inLanguage(rival.greeting)}</q>
      </div>
      {twist && (
        <p class="caution">
          <b>{inLanguage(twist.name)}:</b> {inLanguage(twist.text)}
        </p>
      )}
    </>
  );
}
