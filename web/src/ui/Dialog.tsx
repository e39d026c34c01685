import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../route";
import { t } from "../text/language";
import { IconButton, LanguageButton } from "./controls";

interface Props {
  title: string;
  look?: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, look, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.focus();
    // A drag that began inside, as in selecting text, ends in a click on the dialog too.
    let pressed: EventTarget | null = null;
    dialog?.addEventListener("pointerdown", ({ target }) => (pressed = target));
    dialog?.addEventListener("click", ({ target }) => {
      if (target === dialog && pressed === dialog) dialog.close();
    });
    return closeOnBack(() => dialog?.close());
  }, []);
  return (
    <dialog class={look} ref={element} aria-labelledby={heading} tabIndex={-1} onClose={onClose}>
      <header>
        <h2 id={heading}>{title}</h2>
        <LanguageButton />
        <IconButton icon="close" label={t("Close")} onClick={() => element.current?.close()} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="contents" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
