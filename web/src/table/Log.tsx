import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../backend/types";
import { useTable } from "./context";

// Far more than an ordinary game has.
const MOST_EVENTS = 1500;

export function Log({ events }: { events: readonly GameEvent[] }) {
  const { scene } = useTable();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => list.current?.parentElement?.scrollTo(0, 1e7));
    return () => cancelAnimationFrame(frame);
  }, [events.length]);
  return (
    <ol class="log" ref={list}>
      {events
        .filter(({ words }) => words)
        .slice(-MOST_EVENTS)
        .map((event, index) => {
          const text = scene.wordsFor(event);
          const side =
            "seat" in event && event.seat === scene.board.value.viewer ? "mine" : "theirs";
          return (
            text && (
              <li key={index} class={`${event.type} ${side}`}>
                {text}
              </li>
            )
          );
        })}
    </ol>
  );
}
