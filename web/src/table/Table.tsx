import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Backdrop, Portrait } from "../art/Picture";
import { CardFace } from "../cards/Card";
import { PresenceMark } from "../friends/PresenceMark";
import { hasSidePanel } from "../settings";
import { t } from "../text/language";
import { IconButton, LanguageButton, SoundButton } from "../ui/controls";
import { BoardSide, HiddenHand } from "./BoardSide";
import { useTable } from "./context";
import { Details } from "./Details";
import { DragLayer } from "./DragLayer";
import { onTableKey } from "./keys";
import { Log } from "./Log";
import { glide } from "./motion";
import { ScoreTrack } from "./ScoreTrack";

interface Props {
  /** The step that waits for the player, if any does. */
  step?: string;
  look?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Table({ step = "waiting", look = "", tools, children }: Props) {
  const { scene } = useTable();
  const board = scene.board.value;
  const { viewer, spotlight } = board;
  useLayoutEffect(glide, [board]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of what is inside
    <div class="game" onKeyDown={(event) => onTableKey(event, scene)}>
      <Backdrop of="battlefield" />
      <main
        class={`table ${look}`}
        data-version={scene.state.value.version}
        data-step={step}
        onPointerDown={() => scene.busy.value === "showing" && scene.pace.hurry()}
      >
        <header class="bar">
          <IconButton
            icon="menu"
            label={t("Menu")}
            hotkey="KeyM"
            onClick={() => scene.open({ kind: "menu" })}
          />
          <div class={tools ? "opponent cramped" : "opponent"}>
            <Portrait of={scene.portraitOf(1 - viewer)} />
            <h1 dir="auto">{scene.nameOf(1 - viewer)}</h1>
            <PresenceMark seat={1 - viewer} />
            {look !== "open" && <HiddenHand seat={1 - viewer} />}
          </div>
          {tools}
          {hasSidePanel.value ? (
            <SoundButton />
          ) : (
            <IconButton
              icon="log"
              label={t("The game so far")}
              onClick={() => scene.open({ kind: "log" })}
            />
          )}
          <LanguageButton />
        </header>
        <BoardSide seat={1 - viewer} />
        <ScoreTrack />
        <BoardSide seat={viewer} />
        {children}
        {spotlight?.card && (
          <span class="card large spotlight" key={spotlight.key} data-key={spotlight.key}>
            <CardFace face={scene.deck.face(spotlight.card)} />
            {(spotlight.isAmbush || spotlight.seat !== viewer) && (
              <span class="owner">
                {spotlight.isAmbush
                  ? t("Ambush!")
                  : t("{name}'s card", { name: scene.nameOf(spotlight.seat) })}
              </span>
            )}
          </span>
        )}
      </main>
      {hasSidePanel.value && <SidePanel />}
      <div class="moments" aria-hidden="true" />
      <DragLayer />
    </div>
  );
}

function SidePanel() {
  const { scene } = useTable();
  return (
    <aside class="side-panel">
      <Details spot={scene.noticed.value ?? { zone: "shogun" }} scrolls />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="scrolls" aria-label={t("The game so far")} tabIndex={0}>
        <Log events={scene.log.value} />
      </section>
    </aside>
  );
}
