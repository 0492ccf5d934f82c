import type { GameEvent, MonstropotView } from "../api/types";
import type { Lesson } from "./lesson";

const ate = (event: GameEvent) => event.type === "eat" && event.seat === 0;

export const monstropot: Lesson<MonstropotView> = {
  setup: {
    game: "monstropot",
    position: {
      pots: ["a1", "h8"],
      bottles: [
        ["a8", "a5", "c4", "d7", "d1", "f2", "g6", "g4!", "h1"],
        ["b2", "c3", "d4!", "c6", "b7!", "e5", "f7", "e2", "h4"],
      ],
    },
  },
  goals: {
    "Eat a bottle": ate,
    "Find a surprise": (event) => event.type === "surprise" && event.seat === 0,
    "Finish the game": (event) => event.type === "end",
  },
  tip({ view, decision, events }) {
    const [own = [], theirs = []] = view.bottles;
    const kind = decision?.kind;
    const near = (bottles: string[]) =>
      decision?.options?.find((square) => bottles.some((bottle) => bottle.startsWith(square)));
    const [food, mine, eaten] = [near(theirs), near(own), events.filter(ate).length];
    const recent = events.slice(events.findLastIndex((event) => event.type === "step"));
    if (kind === "push")
      return "A surprise lets you push Blue's pot one square. Onto a blue bottle is a point for you.";
    if (recent.some((event) => event.type === "surprise"))
      return "That bottle hid a surprise. A die picks one of six effects, good or bad. Your own hidden ones show a mark.";
    if (kind !== "step") return "Blue is after your bottles, by the same rules.";
    const hindrance = view.effects[0]?.map((effect) => effect.text).join(" ");
    if (hindrance) return `A surprise is at work on your pot. ${hindrance}${food ? ` Try ${food}.` : ""}`;
    if (!eaten && food) return `You are the red pot. Eat blue bottles to score: step onto ${food}.`;
    if (view.steps_left > 1 && eaten < 3)
      return `Each bottle that you eat earns an extra step next turn, so you have ${view.steps_left}. Chain them to eat more.`;
    if (mine)
      return `Keep off ${mine}: eating your own bottle gives Blue a point.${food ? ` Try ${food}.` : ""}`;
    if (theirs.length < 3 || own.length < 3)
      return `The game stops when either colour runs out, and the higher score wins. There are ${theirs.length} blue and ${own.length} red left.`;
    return food
      ? `There is a blue bottle on ${food}.`
      : "Head for the nearest blue bottle. If in doubt, ask for a hint.";
  },
  farewell:
    "That is all there is to it. In a full game you also place your bottles, and choose which hide surprises.",
};
