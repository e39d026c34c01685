// All that the page asks of whatever runs the game. Every failure is a `BackendError`.

import type { ReadonlySignal } from "@preact/signals";
import type { BackendError } from "./errors";
import type * as types from "./types";

export interface Backend {
  /** Friends, printing and the lab need one. Without it, the page offers none of them. */
  readonly hasServer: boolean;
  /** The address of another site, at which friends can play. */
  readonly friendsServer?: string;
  /** False while storage is blocked or full. A component that reads it follows its changes. */
  readonly isKeepingGames: boolean;
  readonly catalogue: Catalogue;
  readonly games: Games;
  readonly library: Library;
  readonly workshop: Workshop;
  readonly friends: Friends;
  readonly progress: Progress;
  readonly profile: Profile;
  readonly matches: Matches;
}

/** What comes with the game, and never changes. */
export interface Catalogue {
  standardFaces(): Promise<types.Face[]>;
  bundledSets(): Promise<Record<string, types.SetData>>;
  houseRules(): Promise<types.HouseRules>;
  puzzles(): Promise<types.Puzzle[]>;
}

/** Long work, which stops if it is aborted. */
export interface Tracking<Update> {
  signal: AbortSignal;
  onProgress(update: Update): void;
}

export interface Games {
  /** Gives the new game's id. */
  create(asked: types.NewGame): Promise<string>;
  /** The state has every event so far. */
  load(id: string): Promise<[types.Setting, types.State]>;
  loadReplay(id: string): Promise<[types.Setting, [types.State, ...types.State[]]]>;
  /** Follows a game on from the state that `load` gave. */
  connect(id: string, state: types.State, listener: Listener): Connection;
  hint(id: string): Promise<types.RatedMove[]>;
  odds(id: string): Promise<types.Odds>;
  review(id: string, seat: number, tracking: Tracking<types.ReviewUpdate>): Promise<types.Review>;
  /** Gives the id of a new game from that moment. */
  retry(id: string, index: number): Promise<string>;
}

export interface Listener {
  /** Each version comes once, and in order. */
  onState(state: types.State): void;
  onRoom(room: types.Room): void;
  /** The game is no longer as this page knows it, as after a restore. */
  onLost(): void;
}

/** One seat's link to its game. What a call changes comes to the listener. */
export interface Connection {
  /** Why calls aren't answered, for as long as they aren't. */
  readonly trouble: ReadonlySignal<BackendError | null>;
  act(version: number, actions: readonly string[]): Promise<void>;
  takeBack(): Promise<void>;
  /** Between friends. To "cancel" is to withdraw, or to decline. */
  negotiateTakeBack(step: "ask" | "agree" | "cancel"): Promise<void>;
  resign(): Promise<void>;
  say(phrase: string): Promise<void>;
  claimWin(): Promise<void>;
  offerRematch(wanted: boolean): Promise<void>;
  close(): void;
}

/** Tries at a puzzle are listed only when it is named. */
export interface GameQuery {
  limit: number;
  after?: types.Summary;
  unfinished?: boolean;
  opponent?: types.Opponent;
  puzzle?: string;
}

export type GameReference = Pick<types.Summary, "id"> & Partial<types.Summary>;

/** The player's own games. */
export interface Library {
  /** The latest first. */
  list(query: GameQuery): Promise<{ games: types.Summary[]; hasMore: boolean }>;
  results(): Promise<types.ResultCount[]>;
  /** A game that a friend has joined stays theirs. It is resigned if need be, and leaves the list. */
  delete(game: GameReference): Promise<void>;
  export(id: string): Promise<object>;
  /** False if the player had that game already. */
  import(file: File): Promise<boolean>;
  /** Every game as an export, running ones too. A server's are backed up by its host instead. */
  backUp?(): Promise<PromiseSettledResult<unknown>[]>;
  /** Keeps what can be read of damaged storage. */
  repair(): Promise<types.Repaired>;
}

/** The player's decks, journey and dailies. */
export interface Progress {
  pool(): Promise<types.Pool>;
  checkDeck(deck: types.AnyDeck): Promise<types.CheckedDeck>;
  tryDeck(deck: types.AnyDeck, against: string): Promise<types.DeckTrial>;
  decks(): Promise<types.SavedDeck[]>;
  /** `version` is that of the deck which it replaces. */
  saveDeck(
    id: string,
    deck: { name: string; cards: types.Copies; version: number | null },
  ): Promise<types.SavedDeck>;
  deleteDeck(id: string): Promise<void>;
  journey(): Promise<types.Journey>;
  beginJourney(asked: { clan: string; rank: number; seed: string }): Promise<types.Journey>;
  giveUpJourney(): Promise<types.Journey>;
  /** Gives the duel's id. */
  fight(step: number, place: number): Promise<string>;
  chooseReward(step: number, take: string | null, drop: string | null): Promise<types.Journey>;
  daily(): Promise<types.Daily>;
  /** Gives the game's id. */
  startDaily(kind: "duel" | "puzzle"): Promise<string>;
  /** A server's is backed up by its host instead. */
  backUp?(): Promise<object>;
  restore(backup: object): Promise<void>;
}

export interface SetWithRules {
  cards: types.SetData;
  rules: Partial<types.Rules>;
}

export interface StudyProgress {
  share: number;
  games: number;
  seconds: number | null;
}

export type StudyRequest = SetWithRules & { against?: types.SetData };

/** A share from 0 to 1, and half the width of its interval. */
export type Measure = [number, number];

export interface Reading {
  games: number;
  first_player: Measure;
  deck_1: Measure | null;
  typical_worth: Measure | null;
  even_head_start: number | null;
  /** Whether a second bot has measured the weak cards again. */
  is_checked: boolean;
  notes: types.Words[];
  cards: { worth: Measure | null; verdict: string | null; is_sure: boolean }[];
}

/** `card` is a place in the set's list. */
export interface SuggestedChange {
  card: number;
  field: "cost" | "power";
  to: number;
  text: types.Words;
}

/** The report's page in each language. */
export type StudyReport = types.Words & { changes?: SuggestedChange[] };
/** A live study gives only the reading, and any other only the report. */
export type StudyResult = StudyReport & { reading?: Reading };

export interface StudyUpdate {
  progress: StudyProgress;
  reading?: Reading;
  /** The first report, while the study looks further. */
  report?: StudyReport;
}

/** One that can't be opened has no cards, and its notes say why. */
export type SavedSets = Record<string, { cards: types.SetData | null; notes: types.Words[] }>;

export interface Workshop {
  info(): Promise<types.WorkshopInfo>;
  /** `seeds` are those of the cards' pictures. */
  check(asked: SetWithRules & { seeds?: number[] }): Promise<types.Checked>;
  /** A set is kept with its pictures, here and in `saveSet`. */
  savedSets(): Promise<SavedSets>;
  /** Refuses with `CHANGED_ELSEWHERE` if what is saved is no longer the set that it `replaces`. */
  saveSet(id: string, cards: types.SetData, replaces: types.SetData): Promise<void>;
  deleteSet(id: string): Promise<void>;
  importSet(file: File): Promise<types.Imported>;
  makeFile(job: "export" | "print", asked: SetWithRules & { format: string }): Promise<types.Made>;
  printStandardSet(language: string, paper: string): Promise<Blob>;
  study(asked: StudyRequest, depth: string, tracking: Tracking<StudyUpdate>): Promise<StudyResult>;
  /** Null where no networks are kept. */
  networkOf(id: string, asked: SetWithRules): Promise<types.SetNetwork | null>;
}

export const CHANGED_ELSEWHERE = 409;

/** Games between devices. A secret is the last part of a link. */
export interface Friends {
  site(): Promise<types.Site>;
  /** Gives the addresses at which a personal server can then be reached. */
  setWifi(on: boolean): Promise<string[]>;
  /** The secrets of the links that this browser can pass on. */
  secrets(id: string): { seat?: string; invite?: string };
  shortCode(id: string): Promise<types.Code>;
  findCode(code: string): Promise<types.Invitation>;
  /** Takes no seat. Null if this browser has one already. */
  viewInvitation(id: string, invite: string): Promise<types.Setting | null>;
  join(id: string, invite: string, name: string, deck?: types.AnyDeck): Promise<void>;
  /** Keeps a link's seat, unless this browser has the other. Then it gives that one's secret. */
  openLink(id: string, secret: string): Promise<string | undefined>;
  changeSeat(id: string, secret: string): void;
  followRematch(id: string, rematch: string): void;
}

/** On a hosted server. What changes a profile makes one first, if need be. */
export interface Profile {
  /** Null for a visitor who has none. */
  load(): Promise<types.Profile | null>;
  edit(changes: { name?: string; listed?: boolean }): Promise<types.Profile>;
  /** The games with other people that wait for the player, on any kind of server. */
  inbox(): Promise<types.Inbox>;
  newLink(): Promise<types.DeviceLink>;
  newRecoveryCode(): Promise<string>;
  /** This browser becomes a device of that profile. */
  signIn(secret: { link: string } | { recovery_code: string }): Promise<void>;
  signOut(device: types.Profile["devices"][number]): Promise<void>;
  /** Null turns this device's notifications off. */
  setPush(subscription: object | null): Promise<void>;
  unblock(player: string): Promise<void>;
  export(): Promise<Blob>;
  delete(): Promise<void>;
}

/** With no deck, the game has the standard cards. */
export interface MatchTerms {
  pace: types.Pace;
  deck: string | null;
}

/** Finding an opponent, and dealing with one from a past game. */
export interface Matches {
  queue(): Promise<types.Queue>;
  /** Gives a game's id, or null if there is none after so many seconds. The request then stands. */
  ask(terms: MatchTerms, seconds: number, signal?: AbortSignal): Promise<string | null>;
  leave(pace: types.Pace): Promise<void>;
  leaderboard(): Promise<types.Player[]>;
  /** Null if the game is in no profile of this browser's. */
  standing(id: string): Promise<types.Standing | null>;
  offerRematch(id: string, wanted: boolean): Promise<void>;
  /** Gives the secret of the challenge's invitation. */
  openChallenge(id: string): Promise<string>;
  declineChallenge(id: string): Promise<void>;
  block(id: string): Promise<void>;
}
