import type { Decision, GameEvent, GameState, Setup } from "../api/types";

/** The game as the learner finds it. The learner has the first seat. */
export interface Moment<View> {
  view: View;
  /** The learner's, if there is one. */
  decision?: Decision;
  events: GameEvent[];
}

/** An ordinary game from a gentle position, with a word on whatever comes up. The dice are real. */
export interface Lesson<View = GameState["view"]> {
  setup: Setup;
  /** Things to try, each with the event that ticks it off. */
  goals: Record<string, (event: GameEvent) => boolean>;
  tip(moment: Moment<View>): string;
  farewell: string;
}
