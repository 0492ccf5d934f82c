import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Point = [number, number];
/** A replay's states have no clock. */
export type GameState = Omit<Schemas["GameState"], Timed> & Partial<Pick<Schemas["GameState"], Timed>>;
type Timed = "clock" | "deadline";
export type Decision = Schemas["OpenDecision"];
export type RampageView = Schemas["RampageView"];
export type MonstropotView = Schemas["MonstropotView"];
export type Figure = Schemas["FigureView"];
export type Offer = Schemas["Offer"];
export type Field = Offer["fields"][number];
export type Preview = Schemas["Preview"];
export type Mark = Schemas["Mark"];
export type RuleEntry = Schemas["RuleEntry"];
export type TimeControl = Schemas["TimeControl"];
export type Room = Schemas["Room"];
export type Design = Schemas["Design"];
export type MapPlan = Schemas["MapPlan"];
export type Assessment = Schemas["Assessment"];
export type Standard = Schemas["StandardValues"];
/** The contents of a rules file. */
export type Rules = Record<string, unknown>;
export type Setup = { game: string } & Record<string, unknown>;

export type GameEvent = Schemas["GameEvent"];
export type Update = GameState & { events: GameEvent[]; whole?: boolean; now?: number | null };
