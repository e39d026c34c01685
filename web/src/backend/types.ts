import type { OwnPicture, PICTURE } from "../art/own-pictures";
import type { components } from "./schema";

type Schemas = components["schemas"];

export type WorkshopInfo = Schemas["WorkshopInfo"];
export type Checked = Schemas["Checked"];
export type Imported = Schemas["Imported"];
export type SetNetwork = Schemas["SetNetwork"];
export type Made = Schemas["Made"];
export type Remark = Schemas["Remark"];
export type Words = Schemas["Words"];
export type Code = Schemas["Code"];
export type Invitation = Schemas["Invitation"];
export type Phrase = Schemas["Saying"]["phrase"];
export type Repaired = Schemas["Repaired"];
export type Room = Schemas["Room"];
export type Site = Schemas["Site"];
export type Face = Schemas["Face"];
export type LessonStep = Schemas["LessonStep"];
export type NewGame = Schemas["NewGame"];
export type Opponent = Summary["opponent"];
/** One that a new game can ask for. */
export type NewOpponent = NewGame["opponent"];
export type Rules = Required<Schemas["Rules"]>;
export type Seating = Schemas["Seating"];
export type Setting = Schemas["Setting"];
export type Side = Schemas["Side"];
export type State = Schemas["State"];
export type Summary = Schemas["Summary"];
export type View = Schemas["View"];
export type Mistake = Schemas["Mistake"];
export type Odds = Schemas["Odds"];
export type Puzzle = Schemas["Puzzle"];
export type Review = Schemas["Review"];
export type SeatReview = Schemas["SeatReview"];
export type RatedMove = Schemas["RatedMove"];
export type Amount = Schemas["Amount"];
export type CardMove = Schemas["CardMove"];
export type GamePage = Schemas["GamePage"];
export type HouseRules = Schemas["HouseRules"];
export type ResultCount = Schemas["ResultCount"];
export type ReviewUpdate = Schemas["ReviewUpdate"];
export type Samurai = Schemas["Samurai"];
export type Sentence = Schemas["Sentence"];
export type Pool = Schemas["Pool"];
export type PoolCard = Schemas["PoolCard"];
export type CheckedDeck = Schemas["CheckedDeck"];
export type SavedDeck = Schemas["Deck"];
export type DeckTrial = Schemas["Trial"];
export type Journey = Schemas["Journey"];
export type Run = Schemas["Run"];
export type Stop = Schemas["Stop"];
export type Rival = Schemas["Rival"];
export type Twist = Schemas["Twist"];
export type Scenario = Schemas["Scenario"];
export type Daily = Schemas["Daily"];
export type Profile = Schemas["Profile"];
export type Player = Schemas["Player"];
export type Inbox = Omit<Schemas["Inbox"], "is_urgent">;
export type Standing = Schemas["Standing"];
export type Queue = Schemas["Queue"];
export type DeviceLink = Schemas["DeviceLink"];
export type Pace = NonNullable<Room["pace"]>;
export type FirstTry = Schemas["FirstTry"];
/** From a card's id to its copies. */
export type Copies = Record<string, number>;
/** A starter's name, a code, or the cards. */
export type AnyDeck = string | Copies;
export type GameEvent = State["events"][number];

/** A card as a file has it. While it is being edited, a number may be any text. */
export type CardData = {
  id?: string;
  name?: string | Partial<Words>;
  type?: string;
  copies?: Typed | Typed[];
  cost?: Typed;
  power?: Typed;
  defence?: Typed;
  effect?: string;
  flavour?: string | Partial<Words>;
  icon?: string;
  [PICTURE]?: OwnPicture | null;
};
export type SetData = { name?: CardData["name"]; cards: CardData[]; format?: number };
type Typed = number | string | undefined;

export type Pair<Item> = [Item, Item];

/** The entry for a seat. */
export const at = <Item>(pair: Readonly<Pair<Item>>, seat: number): Item => pair[seat ? 1 : 0];

/** Whether somebody else has a seat at it. */
export const isShared = (game: Partial<Summary>) => Boolean(game.joined && !game.imported);
