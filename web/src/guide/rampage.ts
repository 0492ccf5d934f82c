import type { GameEvent, RampageView } from "../api/types";
import { nameOf } from "../rampage/names";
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
    rules: { extends: "blockbuster", military_strike: 0, table_size: 24 },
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
      {
        monster: "Mudlump\nDistance 2 Strength 3 Dexterity 3 Toughness 3\nFigure: slug\nColour: #6f7fc4",
        at: [12, 17],
        facing: 270,
      },
    ],
  },
  goals: {
    Move: moved,
    Shoot: used("energy-blast"),
    Fight: fought,
    React: used("invisibility"),
    Finish: (event) => event.type === "result",
  },
  tip({ view, decision, events }) {
    const { kind = "", offers, guidance } = decision ?? {};
    const proposed = offers?.find((offer) => offer.rule === guidance?.proposed);
    const [target] = guidance?.openings[proposed?.rule ?? ""]?.targets ?? [];
    const ready = proposed && target ? `${proposed.name} is aimed at ${nameOf(view, target)}` : "";
    const tips: Record<string, string> = {
      movement: !events.some(moved)
        ? "You are Cinderback. Pick a spot in the green ring to see what you could hit from there, and pick it again to walk. Farther is a run, and a runner cannot shoot."
        : !events.some(fought)
          ? "Now pick Mudlump. You get every attack that can reach it, with the move that each one needs."
          : "Pick Mudlump to fight on, or first a spot behind it: from the rear you hit more often, and it cannot hit back.",
      ranged: ready
        ? `${ready}: press the red button, or pick another target. ${proposed?.energy ? "It costs atomic power, which is rolled afresh each round." : "It costs no power."}`
        : "Pick a target to see what reaches it, or hold your fire.",
      close: `You have two natural attacks a turn. ${ready ? `${ready}: press the red button.` : "Pick a target."} A roll of 10 is a haymaker, which sends it flying.`,
      retaliate: "Mudlump attacked you, so you may hit back for free.",
      reaction:
        "Power that you have kept can pay for Invisibility. Compare Mudlump's chance with and without it.",
    };
    return (
      tips[kind] ??
      (view.round < ROUNDS
        ? "Each round, a die decides who goes first. In its turn a monster moves, shoots, fights and tries to heal."
        : "This is the last round. If both still stand, the score decides: wounds dealt and buildings smashed.")
    );
  },
  farewell:
    "You know the basics. A full battle adds a city, the military and monsters with more tricks, each explained as it comes up.",
};
