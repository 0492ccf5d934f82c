import type { Figure, GameEvent, RampageView } from "../api/types";
import type { Director } from "../table/playback";
import { bearing } from "./geometry";

const DURATIONS: Partial<Record<GameEvent["type"], number>> = {
  round: 500,
  initiative: 120,
  order: 500,
  power: 200,
  military: 200,
  heal: 250,
  turn: 350,
  move: 900,
  use: 900,
  "to-hit": 1000,
  absorb: 550,
  wound: 850,
  destroyed: 1200,
  result: 0,
};

/**
 * Keeps the picture in step with the log. The server's next view then replaces it, which is all that
 * happens for an older event that does not carry its result.
 */
function during(view: RampageView, event: GameEvent): RampageView {
  if (event.type === "round") return { ...view, round: event.round };
  const subject = event.type === "wound" ? event.target : "figure" in event && event.figure;
  const left = event.type === "wound" ? event.left : undefined;
  return {
    ...view,
    figures: view.figures.map((each) => (each.id === subject ? { ...each, ...changeTo(event) } : each)),
    buildings: view.buildings.map((b) => (b.id === subject ? { ...b, sections: left ?? b.sections } : b)),
  };
}

function changeTo(event: GameEvent): Partial<Figure> {
  const [before, at] = ("path" in event && event.path?.slice(-2)) || [];
  if (before && at)
    return event.type === "move" && !event.forced ? { at, facing: bearing(before, at) } : { at };
  switch (event.type) {
    case "knockdown":
    case "stand":
      return { prone: event.type === "knockdown" };
    case "destroyed":
    case "vanish":
      return { at: null };
    case "wound":
    case "healed":
      return event.left === undefined ? {} : { wounds: event.left };
    case "power":
      return event.power === undefined ? {} : { power: event.power };
    default:
      return {};
  }
}

export const rampageDirector: Director = {
  duration: (event) => DURATIONS[event.type] ?? 650,
  during: (view, event) => (view.game === "rampage" ? during(view, event) : view),
};
