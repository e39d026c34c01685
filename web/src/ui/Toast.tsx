import type { ComponentChildren } from "preact";
import { t } from "../text/language";
import { IconButton } from "./controls";

interface Props {
  look: string;
  onClose?(): void;
  children: ComponentChildren;
}

export const Toast = ({ look, onClose, children }: Props) => (
  <div class={`toast ${look}`} role="status">
    <div>{children}</div>
    {onClose && <IconButton icon="close" label={t("Close")} onClick={onClose} />}
  </div>
);
