import type { GameEvent, RampageView } from "../api/types";
import type { Lesson } from "./lesson";

const own = (event: GameEvent) => "figure" in event && event.figure === "m0";
const moved = (event: GameEvent) => own(event) && event.type === "move";
const fought = (event: GameEvent) => own(event) && event.type === "to-hit" && event.natural;
const used = (rule: string) => (event: GameEvent) =>
  own(event) && event.type === "use" && event.rule === rule;
const ROUNDS = 4;

export const rampage: Lesson<RampageView> = {
  setup: {
    game: "rampage",
    map: "empty",
    rounds: ROUNDS,
    rules: { military_strike: 0, table_size: 24 },
    buildings: [
      { at: [5, 12], size: [3, 3], sections: 3 },
      { at: [19, 11], size: [3, 4], sections: 4 },
      { at: [6, 20], size: [4, 2], sections: 5 },
      { at: [18, 4], size: [4, 2], sections: 5 },
    ],
    figures: [
      {
        monster:
          "Cinderback\nDistance 3 Strength 4 Dexterity 4 Toughness 4\nEnhancements: Energy Blast, Invisibility\nColour: #e0701a",
        at: [12, 3],
        facing: 90,
      },
      { monster: "Mudlump\nDistance 2 Strength 3 Dexterity 3 Toughness 3", at: [12, 20], facing: 270 },
    ],
  },
  goals: {
    Move: moved,
    Shoot: used("energy-blast"),
    Fight: fought,
    React: used("invisibility"),
    Finish: (event) => event.type === "result",
  },
  tip({ view, kind, events }) {
    const tips: Record<string, string> = {
      movement: !events.some(moved)
        ? "You are Cinderback. Click a spot in the inner ring to walk toward Mudlump, then Confirm. The outer ring is a run, and a runner cannot shoot."
        : !events.some(fought)
          ? "Now get close enough to fight. Click Mudlump to head straight for it, then Confirm."
          : "Stay where you are to fight on, or walk round behind Mudlump: from the rear you hit more often, and it hits back less.",
      ranged:
        "Energy Blast costs atomic power, which is rolled afresh each round. The target is picked and your chance is shown, so just Confirm.",
      close: `You have two natural attacks a turn: Confirm each. A hit's wounds are then rolled against Toughness, and may be absorbed.`,
      retaliate: "Mudlump attacked you, so you may hit back for free. Confirm.",
      reaction:
        "You are being attacked. Power that you have kept can pay for Invisibility, which makes you harder to hit.",
    };
    return (
      tips[kind ?? ""] ??
      (view.round < ROUNDS
        ? "Each round, a die decides who goes first. In its turn a monster moves, shoots, fights and tries to heal."
        : "This is the last round. If both still stand, the score decides: wounds dealt and buildings smashed.")
    );
  },
  farewell:
    "You know the basics. A full battle adds a city, the military and monsters with more tricks, each explained as it comes up.",
};
