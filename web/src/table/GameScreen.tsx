import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Refusal } from "../api/client";
import { t } from "../text/language";
import { LanguageButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Emblem } from "../ui/Icon";
import { Curtain } from "./Curtain";
import { type Sheet, TableContext } from "./context";
import { Details } from "./Details";
import { titleOf } from "./facts";
import { Hands } from "./hands";
import { OpenSheet } from "./Sheets";
import { Sitting } from "./sitting";
import { Table } from "./Table";

const RETRY = 1500;

export function GameScreen({ id }: { id: string }) {
  const sitting = useSignal<Sitting | null>(null);
  const refusal = useSignal<Refusal | null>(null);
  useEffect(() => {
    let left = false;
    const refuse = (error: Refusal) => (refusal.value = error);
    const sit = async () => {
      try {
        sitting.value = await Sitting.open(encodeURIComponent(id), refuse);
        refusal.value = null;
        if (left) sitting.value.close();
      } catch (error) {
        if (refuse(error as Refusal).mayPass) setTimeout(() => left || sit(), RETRY);
      }
    };
    sit();
    return () => {
      left = true;
      sitting.value?.close();
    };
  }, [id]);
  if (sitting.value && !refusal.value) return <Seated sitting={sitting.value} />;
  return (
    <main class="notice">
      <header class="bar">
        <a class="language" href="#/">
          {t("Home")}
        </a>
        <LanguageButton />
      </header>
      <Emblem name="pagoda" />
      <h1>{refusal.value?.message ?? t("Laying the table…")}</h1>
    </main>
  );
}

function Seated({ sitting }: { sitting: Sitting }) {
  const sheet = useSignal<Sheet | null>(null);
  const table = useMemo(
    () => ({ sitting, hands: new Hands(sitting), open: (next: Sheet) => (sheet.value = next) }),
    [sitting],
  );
  const { enlarged, noticed } = table.hands;
  const curtain = sitting.curtain.value;
  useSignalEffect(() => {
    // What was being looked at has moved, or belongs to the player who is leaving.
    if (sitting.curtain.value !== null) sheet.value = enlarged.value = null;
    if (sitting.busy.value === "showing") noticed.value = null;
  });
  return (
    <TableContext.Provider value={table}>
      {curtain === null ? <Table /> : <Curtain seat={curtain} />}
      {sheet.value && (
        <OpenSheet
          key={sheet.value.kind}
          sheet={sheet.value}
          onClose={() => (sheet.value = null)}
        />
      )}
      {enlarged.value && (
        <Dialog title={titleOf(enlarged.value, sitting)} onClose={() => (enlarged.value = null)}>
          <Details spot={enlarged.value} />
        </Dialog>
      )}
    </TableContext.Provider>
  );
}
