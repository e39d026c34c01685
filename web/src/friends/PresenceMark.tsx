import { at } from "../backend/types";
import { useTable } from "../table/context";
import { t } from "../text/language";

export function PresenceMark({ seat }: { seat: number }) {
  const room = useTable().scene.room.value;
  if (!room) return null;
  const here = at(room.present, seat);
  return (
    <span class={here ? "presence here" : "presence"} role="status">
      <span class={here ? "unseen" : ""}>{here ? t("connected") : t("away")}</span>
    </span>
  );
}
