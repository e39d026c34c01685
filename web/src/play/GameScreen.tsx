import { useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Briefing } from "../coach/Briefing";
import { Hints } from "../coach/Hints";
import { PuzzleEnding } from "../coach/PuzzleEnding";
import { SpeechBubble } from "../friends/Company";
import { Waiting } from "../friends/Waiting";
import { HiddenHand, Row } from "../table/Camp";
import { TableContext } from "../table/context";
import { Sheets } from "../table/Sheets";
import { Table } from "../table/Table";
import { t } from "../text/language";
import { announce } from "../ui/Announcer";
import { IconButton } from "../ui/controls";
import { Notice, useLoaded } from "../ui/Screen";
import { Curtain } from "./Curtain";
import { Ending } from "./Ending";
import { Hands } from "./hands";
import { PromptBar } from "./PromptBar";
import { Sitting } from "./sitting";

export function GameScreen({ id }: { id: string }) {
  const { value, problem } = useLoaded(
    (refuse) => Sitting.open(id, refuse),
    (sitting) => sitting.close(),
  );
  return value.value && !problem ? <Seated sitting={value.value} /> : <Notice text={problem} />;
}

function Seated({ sitting }: { sitting: Sitting }) {
  const hands = useMemo(() => new Hands(sitting), [sitting]);
  const table = useMemo(() => ({ scene: sitting, mark: hands.mark, tap: hands.tap }), [hands]);
  useSignalEffect(() => announce(hands.spoken.value));
  const curtain = sitting.curtain.value;
  const { view } = sitting.state.value;
  const { puzzle } = sitting.setting;
  const isEnded = view.result !== null || (puzzle !== null && view.player !== view.seat);
  const step = isEnded ? "over" : view.step;
  const settled = sitting.canMove || (isEnded && !sitting.busy.value);
  const room = sitting.room.value;
  const { viewer } = sitting.board.value;
  if (room && !room.joined) return <Waiting id={sitting.id} />;
  const talk = room && !sitting.isWatching && (
    <IconButton
      icon="speech"
      label={t("Say something")}
      onClick={() => sitting.open({ kind: "phrases" })}
    />
  );
  const help = sitting.allowsHelp && !view.result && (
    <>
      <IconButton
        icon="undo"
        label={t("Take back my move")}
        hotkey="KeyU"
        onClick={() => sitting.takeBack()}
      />
      <IconButton icon="hint" label={t("Hint")} hotkey="KeyH" onClick={() => hands.askForHint()} />
    </>
  );
  return (
    <TableContext.Provider value={table}>
      {curtain === null ? (
        <Table step={settled ? step : undefined} tools={talk || help}>
          {puzzle && isEnded ? (
            <PuzzleEnding puzzle={puzzle} />
          ) : view.result ? (
            <Ending result={view.result} onOffer={() => sitting.ask("rematch")} />
          ) : (
            <>
              <PromptBar hands={hands} onClaim={() => sitting.ask("claim")} />
              {sitting.isWatching ? (
                <div class="watched-hand">
                  <HiddenHand seat={viewer} />
                </div>
              ) : (
                <Row row="hand" seat={viewer} zones={["hand"]} label={t("Hand")} />
              )}
            </>
          )}
          {room && <SpeechBubble />}
          <p class="trouble" role="status">
            {sitting.line.isDown.value && t("No connection. Trying again…")}
          </p>
        </Table>
      ) : (
        <Curtain seat={curtain} onLift={() => sitting.liftCurtain()} />
      )}
      {puzzle && <Briefing puzzle={puzzle} />}
      {hands.hints.value && (
        <Hints
          hints={hands.hints.value.found}
          onPick={hands.takeHint}
          onClose={() => (hands.hints.value = null)}
        />
      )}
      <Sheets
        onResign={view.result || puzzle || sitting.isWatching ? undefined : () => sitting.resign()}
        onSay={(phrase) => sitting.ask("phrases", { phrase })}
      />
    </TableContext.Provider>
  );
}
