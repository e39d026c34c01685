import { useEffect, useRef } from "preact/hooks";

/** How every failure is shown. It brings itself into view. */
export function Problem({ text }: { text?: string }) {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [text]);
  return text ? (
    <p ref={element} class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
