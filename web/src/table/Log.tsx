import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../api/types";
import { runs, sentence } from "../text/story";
import { useTable } from "./context";

export function Log({ events }: { events: readonly GameEvent[] }) {
  const { scene } = useTable();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => list.current?.parentElement?.scrollTo(0, 1e7));
    return () => cancelAnimationFrame(frame);
  }, [events.length]);
  const { teller } = scene;
  return (
    <ol class="log" ref={list}>
      {runs(events).map((run, index) => {
        const [event] = run;
        const text = sentence(run, teller);
        const side = "seat" in event && event.seat === scene.board.value.viewer ? "mine" : "theirs";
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
