// The options that the next game starts with.

import { backend } from "../backend";
import type { HouseRules, Rules } from "../backend/types";
import { storedSignal } from "../storage";
import { useLoaded } from "../ui/Screen";

export const chosenFirst = storedSignal<number | "random">("first", "random");
export const chosenCounter = storedSignal("counter", false);
export const chosenRules = storedSignal<Partial<Rules>>("rules", {});

export const chosenOptions = () => ({
  first: chosenFirst.value === "random" ? null : chosenFirst.value,
  rules: chosenRules.value,
  counter: chosenCounter.value,
});

export const useHouseRules = () => useLoaded(backend.catalogue.houseRules);

/** Each rule that is not as usual, with its value. */
export function changedRules(offered: HouseRules | undefined, rules: Record<string, unknown>) {
  const { readings = [], amounts = [] } = offered ?? {};
  return [...readings.map(({ rule, options }) => ({ rule, usual: options[0]?.value })), ...amounts]
    .filter(({ rule, usual }) => (rules[rule] ?? usual) !== usual)
    .map(({ rule }) => `${rule}=${rules[rule]}`);
}

export const useChangeCount = () =>
  changedRules(useHouseRules().value.value, chosenRules.value).length;
