import { useLayoutEffect } from "preact/hooks";
import { CardFace } from "../cards/Card";
import { hasSidePanel } from "../settings";
import { t } from "../text/language";
import { IconButton, LanguageButton, SoundButton } from "../ui/controls";
import { Camp, HiddenHand, Row } from "./Camp";
import { useTable } from "./context";
import { Details } from "./Details";
import { Ending } from "./Ending";
import { Log } from "./Log";
import { glide } from "./motion";
import { PromptBar } from "./PromptBar";
import { Race } from "./Race";

export function Table() {
  const { sitting, hands, open } = useTable();
  const board = sitting.board.value;
  const { viewer, spotlight, player } = board;
  const { view, version } = sitting.state.value;
  const { step } = hands;
  useLayoutEffect(glide, [board]);
  return (
    <div class="game">
      <main
        class="table"
        data-version={version}
        data-step={sitting.canMove || (view.result && !sitting.busy.value) ? view.step : "waiting"}
        onPointerDown={() => sitting.busy.value === "showing" && sitting.pace.hurry()}
      >
        <header class="bar">
          <IconButton icon="menu" label={t("Menu")} onClick={() => open({ kind: "menu" })} />
          <div class={player === viewer ? "opponent" : "opponent to-move"}>
            <h1>{sitting.nameOf(1 - viewer)}</h1>
            <HiddenHand seat={1 - viewer} />
          </div>
          {hasSidePanel.value ? (
            <SoundButton />
          ) : (
            <IconButton
              icon="log"
              label={t("The game so far")}
              onClick={() => open({ kind: "log" })}
            />
          )}
          <LanguageButton />
        </header>
        <Camp seat={1 - viewer} step={step} />
        <Race step={step} />
        <Camp seat={viewer} step={step} />
        {view.result ? (
          <Ending result={view.result} />
        ) : (
          <>
            <PromptBar />
            <Row row="hand" seat={viewer} zones={["hand"]} label={t("Hand")} step={step} />
          </>
        )}
        {spotlight?.card && (
          <span class="card large spotlight" key={spotlight.key} data-key={spotlight.key}>
            <CardFace face={sitting.deck.face(spotlight.card)} />
          </span>
        )}
        <p class="trouble" role="status">
          {sitting.line.isDown.value && t("No connection. Trying again…")}
        </p>
      </main>
      {hasSidePanel.value && <SidePanel />}
    </div>
  );
}

function SidePanel() {
  const { sitting, hands } = useTable();
  return (
    <aside class="side-panel">
      <Details spot={hands.noticed.value ?? { zone: "shogun" }} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="scrolls" aria-label={t("The game so far")} tabIndex={0}>
        <Log events={sitting.log.value} />
      </section>
    </aside>
  );
}
