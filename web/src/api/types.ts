import type { components } from "./schema";

type Schemas = components["schemas"];

export type Code = Schemas["Code"];
export type Invitation = Schemas["Invitation"];
export type Phrase = Schemas["Saying"]["phrase"];
export type Room = Schemas["Room"];
export type Site = Schemas["Site"];
export type Face = Schemas["Face"];
export type LessonStep = Schemas["LessonStep"];
export type NewGame = Schemas["NewGame"];
export type Opponent = NewGame["opponent"];
export type Reason = Schemas["Reason"];
export type Result = Schemas["Result"];
export type Rules = Required<Schemas["Rules"]>;
export type Seating = Schemas["Seating"];
export type Setting = Schemas["Setting"];
export type Side = Schemas["Side"];
export type State = Schemas["State"];
export type Summary = Schemas["Summary"];
export type View = Schemas["View"];
export type Waste = Schemas["Waste"];
export type GameEvent = State["events"][number];

export type Pair<Item> = [Item, Item];

/** The entry for a seat. */
export const at = <Item>(pair: Readonly<Pair<Item>>, seat: number): Item => pair[seat ? 1 : 0];
