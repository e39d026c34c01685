import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { at } from "../backend/types";
import { useTable } from "../table/context";
import { asTime } from "./clocks";

const LOW_SECONDS = 20;

export function ClockFace({ seat }: { seat: number }) {
  const { scene } = useTable();
  const room = scene.room.value;
  const now = useSignal(0);
  const runs = room?.clock?.running === seat;
  // A server that is down charges nobody, so a clock that ran on would be a false alarm.
  const ticks = runs && !scene.isUnreachable;
  useEffect(() => {
    const timer = ticks ? setInterval(() => (now.value = performance.now()), 250) : undefined;
    return () => clearInterval(timer);
  }, [ticks]);
  if (!room?.clock) return null;
  const spent = runs ? Math.max(now.value - room.heardAt, 0) / 1000 : 0;
  const left = Math.max(at(room.clock.left, seat) - spent, 0);
  return (
    <span
      class={`clock ${ticks ? "runs" : ""} ${left < LOW_SECONDS ? "low" : ""}`}
      dir={left > 3600 ? undefined : "ltr"}
      role="timer"
    >
      {asTime(left)}
    </span>
  );
}
