import { useSignal, useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { backend } from "../backend";
import { Briefing } from "../coach/Briefing";
import { Hints } from "../coach/Hints";
import { PuzzleEnding } from "../coach/PuzzleEnding";
import { SpeechBubble } from "../friends/Phrases";
import { TakeBackButton, TakeBackRequest } from "../friends/TakeBack";
import { Waiting } from "../friends/Waiting";
import { KeywordLesson } from "../journey/KeywordLesson";
import { HiddenHand } from "../table/BoardSide";
import { TableContext } from "../table/context";
import { Hand } from "../table/Hand";
import { Sheets } from "../table/Sheets";
import { Table } from "../table/Table";
import { t } from "../text/language";
import { announce } from "../ui/Announcer";
import { IconButton } from "../ui/controls";
import { Notice, useLoaded } from "../ui/Screen";
import { Curtain } from "./Curtain";
import { Ending } from "./Ending";
import { useHelp } from "./help";
import { PlayerInput } from "./input";
import { PromptBar } from "./PromptBar";
import { StoryPicture } from "./StoryPicture";
import { GameSession, type Reopening } from "./session";

export function GameScreen({ id }: { id: string }) {
  const reopenings = useSignal<Reopening[]>([]);
  const reopen = (cause: Reopening) => (reopenings.value = [...reopenings.value, cause]);
  const wasLost = reopenings.value.at(-1) === "lost";
  return <Opening key={reopenings.value.length} id={id} wasLost={wasLost} reopen={reopen} />;
}

interface OpeningProps {
  id: string;
  wasLost: boolean;
  reopen(cause: Reopening): void;
}

function Opening({ id, wasLost, reopen }: OpeningProps) {
  async function open(): Promise<GameSession> {
    const session = await GameSession.open(id, reopen);
    if (wasLost && backend.hasServer)
      session.report(t("The server has gone back to an earlier copy of this game."));
    return session;
  }
  const { value, problem } = useLoaded(open, (session) => session.close());
  return value.value ? <Seated session={value.value} /> : <Notice text={problem} />;
}

function Seated({ session }: { session: GameSession }) {
  const input = useMemo(() => new PlayerInput(session), [session]);
  const table = useMemo(
    () => ({ scene: session, mark: input.mark, tap: input.tap, dragging: input.dragging }),
    [input],
  );
  useSignalEffect(() => announce(input.spoken.value));
  const { connection } = session;
  const curtain = session.curtain.value;
  const { view } = session.state.value;
  const { puzzle } = session.setting;
  const isEnded = view.result !== null || session.isPuzzleOver;
  const step = isEnded ? "over" : view.step;
  const settled = session.canMove || (isEnded && !session.busy.value);
  const help = useHelp(session, input, settled);
  const room = session.room.value;
  const { viewer } = session.board.value;
  if (room && (!room.joined || session.isUndealt))
    return <Waiting id={session.id} timed={room.clock !== null} challenged={room.challenged} />;
  const talk = room && !session.isWatching && (
    <>
      {!room.pace && !view.result && <TakeBackButton session={session} />}
      <IconButton
        icon="speech"
        label={t("Say something")}
        onClick={() => session.open({ kind: "phrases" })}
      />
    </>
  );
  return (
    <TableContext.Provider value={table}>
      {curtain === null ? (
        <Table
          step={settled ? step : undefined}
          tools={talk || help.buttons}
          look={`${view.result && !puzzle ? "told" : ""} ${input.isPlacing ? "placing" : ""}`}
        >
          {puzzle && isEnded ? (
            <PuzzleEnding puzzle={puzzle} />
          ) : view.result ? (
            <Ending
              winner={view.result.winner}
              onOffer={(wanted) => session.reporting(connection.offerRematch(wanted))}
            />
          ) : (
            <>
              <PromptBar input={input} onClaim={() => session.reporting(connection.claimWin())} />
              {session.isWatching ? (
                <div class="watched-hand">
                  <HiddenHand seat={viewer} />
                </div>
              ) : input.choosesFromDiscards ? (
                <Hand
                  seat={viewer}
                  offered={(card) => session.state.value.view.legal.includes(`target ${card}`)}
                />
              ) : (
                <Hand seat={viewer} />
              )}
            </>
          )}
          {view.result && !puzzle && <StoryPicture />}
          {room && <SpeechBubble />}
          <Trouble session={session} />
        </Table>
      ) : (
        <Curtain key={curtain} seat={curtain} onLift={() => session.liftCurtain()} />
      )}
      {room && !session.isWatching && <TakeBackRequest session={session} />}
      {puzzle && <Briefing puzzle={puzzle} />}
      {session.setting.scenario?.teaches && session.canMove && !session.sheet.value && (
        <KeywordLesson />
      )}
      {help.question}
      {input.hints.value && (
        <Hints
          hints={input.hints.value.found}
          onPick={input.takeHint}
          onClose={() => (input.hints.value = null)}
        />
      )}
      <Sheets
        onResign={view.result || puzzle || session.isWatching ? undefined : () => session.resign()}
        onHide={session.isShared && !view.result ? () => session.hideCards() : undefined}
        onSay={(phrase) => session.reporting(connection.say(phrase))}
      />
    </TableContext.Provider>
  );
}

/** Every failure at the table is told here, whoever's turn it is. */
function Trouble({ session }: { session: GameSession }) {
  const trouble = session.connection.trouble.value;
  const cause = trouble?.status ? trouble.message : t("No connection.");
  return (
    <p class="trouble" role="status">
      {trouble ? `${cause} ${t("Trying again…")}` : session.problem.value}
    </p>
  );
}
