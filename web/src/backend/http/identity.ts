// What kind of server this is, and which profile this browser has there.

import { removeStored, writeStored } from "../../storage";
import type { BackendError } from "../errors";
import { once } from "../once";
import type { Profile, Site } from "../types";
import { call, PROFILE_KEY } from "./client";

const site = once(() => call<Site>("site"));

export const isPersonal = async () => (await site()).personal;
export const isHosted = async () => (await site()).hosted;

let known: Promise<Profile | null> | undefined;
let making: Promise<Profile | null> | undefined;

export function loadProfile(): Promise<Profile | null> {
  known = call<Profile | null>("profile").catch((error: BackendError) => {
    known = undefined;
    if (error.code === "no-profile") return loadProfile(); // the stored token has been dropped
    throw error;
  });
  return known;
}

/** As last heard. Another tab may have made one since, so "none" is never kept for a change. */
export const knownProfile = async () => ((await isHosted()) ? (known ?? loadProfile()) : null);

/** The answer has set the cookie. If the browser refuses that, the token is stored instead. */
export async function becomeDevice(path: string, body: object): Promise<Profile | null> {
  const { token } = await call<{ token: string }>(path, body);
  removeStored(PROFILE_KEY);
  if (!(await loadProfile())) writeStored(PROFILE_KEY, token);
  return (await known) ?? loadProfile();
}

export async function ensureProfile(): Promise<Profile | null> {
  const make = async () => (await loadProfile()) ?? becomeDevice("profile", {});
  const found = await known;
  if (found) return found;
  making ??= make().finally(() => (making = undefined));
  return making;
}

/** For work that needs a profile. If this device was signed out meanwhile, it gets a new one. */
export async function asProfile<Done>(work: () => Promise<Done>): Promise<Done> {
  await ensureProfile();
  return work().catch(async (error: BackendError) => {
    if (error.code !== "no-profile") throw error;
    known = undefined;
    await ensureProfile();
    return work();
  });
}

/** For reading, which makes no profile. */
export async function fromProfile<Answer>(path: string): Promise<Answer | undefined> {
  if (!(await knownProfile())) return;
  return call<Answer>(`profile/${path}`).catch((error: BackendError) => {
    if (error.code !== "no-profile") throw error;
    known = undefined;
    return undefined;
  });
}

/** Before a game with another person, who can then find the player again. The game matters more. */
export async function introduceAs(name?: string | null): Promise<void> {
  try {
    const own = (await isHosted()) && (await ensureProfile());
    if (!own || !name || name === own.name) return;
    known = Promise.resolve(await call<Profile>("profile", { name }, undefined, "PATCH"));
  } catch {}
}
