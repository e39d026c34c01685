import { useEffect, useRef } from "preact/hooks";
import { useTable } from "../table/context";
import { t } from "../text/language";
import { IconButton } from "../ui/controls";
import type { PlayerInput } from "./input";
import type { Prompt } from "./steps/step";

const HOTKEYS: Record<string, string> = {
  confirm: "KeyC",
  anyway: "KeyC",
  use: "KeyC",
  strike: "KeyA",
  cancel: "Escape",
  skip: "KeyE",
  end: "KeyE",
  decline: "KeyE",
};

const aboutTheClock = () => t("The clock runs once you are both at the table.");

/** Whose turn it is, which phase, and what can be done. */
export function PromptBar({ input, onClaim }: { input: PlayerInput; onClaim(): void }) {
  const { scene } = useTable();
  const { turn, player, viewer, phase } = scene.board.value;
  const prompt = input.prompt ?? commentary();
  const element = useRef<HTMLElement>(null);
  // With very large text the page scrolls, and new words may be out of sight.
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [input.spoken.value]);
  const noticed = scene.noticed.value;
  const phases = { draw: t("Draw"), place: t("Place"), act: t("Act") };

  function waitingFor(seat: number): string {
    const room = scene.room.value;
    const isAwaited = room?.awaited[seat] && room.pace !== "slow";
    return isAwaited ? t("Waiting for {name}…", { name: scene.nameOf(seat) }) : "";
  }

  function commentary(): Prompt {
    if (scene.room.value?.may_claim) {
      const claim = { id: "claim", label: t("Claim the win"), press: onClaim };
      return {
        text: t("{name} hasn't moved for a long time.", { name: scene.nameOf(player) }),
        buttons: [claim],
      };
    }
    if (scene.busy.value !== "showing") {
      const waiting = waitingFor(player);
      if (waiting) return { text: waiting, detail: aboutTheClock(), buttons: [] };
      return { text: t("{name} is thinking…", { name: scene.nameOf(player) }), buttons: [] };
    }
    const told = scene.log.value.slice(-24).map(scene.wordsFor);
    const detail = player === viewer ? "" : t("Tap anywhere to hurry.");
    return { text: told.findLast(Boolean) ?? "", detail, buttons: [] };
  }

  const absence = input.prompt && !noticed && !prompt.warns && waitingFor(1 - viewer);
  const detail = absence ? `${absence} ${aboutTheClock()}` : prompt.detail;
  return (
    <section
      ref={element}
      class={`prompt ${player === viewer ? "mine" : "theirs"} ${prompt.warns ? "warns" : ""}`}
      aria-label={t("What to do")}
      aria-busy={scene.busy.value === "sending"}
      tabIndex={-1}
      data-focus-home
    >
      <div class="words">
        <p class="phases">
          <b title={t("Turn {turn}", { turn })}>
            {player === viewer && !scene.isShared && !scene.isWatching
              ? t("Your turn")
              : t("{name}'s turn", { name: scene.nameOf(player) })}
          </b>
          {Object.entries(phases).map(([key, name]) => (
            <span key={key} aria-current={key === phase ? "step" : undefined}>
              {name}
            </span>
          ))}
        </p>
        <p class="ask">{prompt.text}</p>
        {detail && <p class="detail">{detail}</p>}
      </div>
      {noticed && input.prompt && (
        <IconButton
          icon="zoom"
          label={t("Enlarge the card")}
          onClick={() => scene.open({ kind: "card", spot: noticed })}
        />
      )}
      <div class="buttons">
        {prompt.buttons.map(({ id, label, primary, counting, press }) => (
          <button
            type="button"
            key={id}
            data-does={id}
            data-hotkey={HOTKEYS[id]}
            class={`button ${primary ? "primary" : ""} ${counting ? "counting" : ""}`}
            aria-disabled={!press}
            onClick={() => scene.busy.value || press?.()}
          >
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}
