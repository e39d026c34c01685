import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { at } from "../backend/types";
import { language } from "../settings";
import { useTable } from "../table/context";
import { t } from "../text/language";
import { download } from "../ui/download";
import { paintStory, SIDE } from "./story-picture";

export function StoryPicture() {
  const { scene } = useTable();
  const canvas = useRef<HTMLCanvasElement>(null);
  const isShown = useSignal(true);
  useEffect(() => {
    if (canvas.current) paintStory(canvas.current, scene);
  }, [language.value]);
  const { view } = scene.state.value;
  const { viewer } = scene.board.value;
  const about = t("The game in one picture: {mine} to {theirs}, in turn {turn}.", {
    mine: at(view.sides, viewer).points,
    theirs: at(view.sides, 1 - viewer).points,
    turn: view.turn,
  });
  return (
    <div class={isShown.value ? "story" : "story folded"}>
      <canvas ref={canvas} width={SIDE} height={SIDE} role="img" aria-label={about} />
      <div class="story-tools" data-needs-pause>
        <button
          type="button"
          class="button"
          data-does="share"
          onClick={() => canvas.current?.toBlob((picture) => picture && share(picture))}
        >
          {t("Share the picture")}
        </button>
        <button
          type="button"
          class="button"
          data-does="story"
          onClick={() => (isShown.value = !isShown.value)}
        >
          {isShown.value ? t("See the table") : t("See the picture")}
        </button>
      </div>
    </div>
  );
}

/** Where a browser can't pass a file on, it saves it. */
async function share(picture: Blob): Promise<void> {
  const file = new File([picture], "samurai-duel.png", { type: picture.type });
  if (!navigator.canShare?.({ files: [file] })) return download(file.name, file);
  await navigator.share({ files: [file] }).catch(({ name }: Error) => {
    if (name !== "AbortError") download(file.name, file);
  });
}
