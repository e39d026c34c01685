import { useSignal, useSignalEffect } from "@preact/signals";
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
  const losses = useSignal(0);
  return (
    <Opening key={losses.value} id={id} again={losses.value > 0} onLost={() => losses.value++} />
  );
}

function Opening({ id, again, onLost }: { id: string; again: boolean; onLost(): void }) {
  async function open(): Promise<Sitting> {
    const sitting = await Sitting.open(id, onLost);
    if (again) sitting.report(t("The server has gone back to an earlier copy of this game."));
    return sitting;
  }
  const { value, problem } = useLoaded(open, (sitting) => sitting.close());
  return value.value ? <Seated sitting={value.value} /> : <Notice text={problem} />;
}

function Seated({ sitting }: { sitting: Sitting }) {
  const hands = useMemo(() => new Hands(sitting), [sitting]);
  const table = useMemo(() => ({ scene: sitting, mark: hands.mark, tap: hands.tap }), [hands]);
  useSignalEffect(() => announce(hands.spoken.value));
  const curtain = sitting.curtain.value;
  const { view } = sitting.state.value;
  const { puzzle } = sitting.setting;
  const isEnded = view.result !== null || sitting.isPuzzleOver;
  const step = isEnded ? "over" : view.step;
  const settled = sitting.canMove || (isEnded && !sitting.busy.value);
  const room = sitting.room.value;
  const { viewer } = sitting.board.value;
  if (room && !room.joined) return <Waiting id={sitting.id} timed={room.clock !== null} />;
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
      <IconButton
        icon="hint"
        label={t("Hint")}
        hotkey="KeyH"
        idle={!settled}
        onClick={() => hands.askForHint()}
      />
    </>
  );
  return (
    <TableContext.Provider value={table}>
      {curtain === null ? (
        <Table step={settled ? step : undefined} tools={talk || help}>
          {puzzle && isEnded ? (
            <PuzzleEnding puzzle={puzzle} />
          ) : view.result ? (
            <Ending result={view.result} onOffer={(wanted) => sitting.offerRematch(wanted)} />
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
          <Trouble sitting={sitting} />
        </Table>
      ) : (
        <Curtain key={curtain} seat={curtain} onLift={() => sitting.liftCurtain()} />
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
        onHide={sitting.isShared && !view.result ? () => sitting.hideCards() : undefined}
        onSay={(phrase) => sitting.ask("phrases", { phrase })}
      />
    </TableContext.Provider>
  );
}

/** Every failure at the table is told here, whoever's turn it is. */
function Trouble({ sitting }: { sitting: Sitting }) {
  const trouble = sitting.line.trouble.value;
  const cause = trouble?.status ? trouble.message : t("No connection.");
  return (
    <p class="trouble" role="status">
      {trouble ? `${cause} ${t("Trying again…")}` : sitting.problem.value}
    </p>
  );
}
