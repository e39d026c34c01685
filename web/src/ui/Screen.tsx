import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Backdrop, Portrait } from "../art/Picture";
import type { BackendError } from "../backend/errors";
import { t } from "../text/language";
import { LanguageButton } from "./controls";
import { Problem } from "./Problem";

const RETRY = 1500;

type Link = readonly [href: string, label: string];

export function HomeBar({ back = ["#/", t("Home")] }: { back?: Link }) {
  return (
    <header class="bar">
      <a class="language" href={back[0]}>
        {back[1]}
      </a>
      <LanguageButton />
    </header>
  );
}

export function Notice({ text }: { text?: string }) {
  return (
    <main class="notice">
      <HomeBar />
      <Portrait of="shogun" />
      <h1 tabIndex={-1} data-focus-home>
        {text ?? t("Laying the table…")}
      </h1>
    </main>
  );
}

interface PageProps {
  title?: string;
  back?: Link;
  wide?: boolean;
  children: ComponentChildren;
}

export function Page({ title, back, wide, children }: PageProps) {
  return (
    <main class={wide ? "page wide" : "page"}>
      <HomeBar back={back} />
      <div class="heading">
        <Backdrop of="panorama" />
        <h1 tabIndex={-1} data-focus-home>
          {title}
        </h1>
      </div>
      {children}
    </main>
  );
}

export const Loading = ({ problem }: { problem?: string }) =>
  problem ? <Problem text={problem} /> : <p role="status">{t("One moment…")}</p>;

/** Loads something once, trying again for as long as the fault may pass, and closes it after. */
export function useLoaded<Value>(load: () => Promise<Value>, close?: (value: Value) => void) {
  const value = useSignal<Value | undefined>(undefined);
  const refusal = useSignal<BackendError | undefined>(undefined);
  useEffect(() => {
    let left = false;
    const attempt = async () => {
      try {
        value.value = await load();
        refusal.value = undefined;
        if (left) close?.(value.value);
      } catch (error) {
        refusal.value = error as BackendError;
        if (refusal.value.isTemporary) setTimeout(() => left || attempt(), RETRY);
      }
    };
    attempt();
    return () => {
      left = true;
      if (value.value) close?.(value.value);
    };
  }, []);
  return { value, problem: refusal.value?.message };
}
