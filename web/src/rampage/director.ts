import type { Figure, GameEvent, RampageView } from "../api/types";
import type { Director } from "../table/playback";
import { bearing } from "./geometry";

const DURATIONS: Record<string, number> = {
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

/** Keeps the picture in step with the log. The server's next view then replaces it. */
function during(view: RampageView, event: GameEvent): RampageView {
  const lost = event.type === "wound" ? (event.wounds ?? 0) : 0;
  return {
    ...view,
    round: event.round ?? view.round,
    figures: view.figures.map((figure) => {
      if (figure.id === event.target) return { ...figure, wounds: Math.max(0, figure.wounds - lost) };
      return figure.id === event.figure ? { ...figure, ...changeTo(event) } : figure;
    }),
    buildings: view.buildings.map((b) => (b.id === event.target ? { ...b, sections: b.sections - lost } : b)),
  };
}

function changeTo({ type, path, forced, roll }: GameEvent): Partial<Figure> {
  const [before, at] = path?.slice(-2) ?? [];
  if (before && at) return type === "move" && !forced ? { at, facing: bearing(before, at) } : { at };
  if (type === "knockdown" || type === "stand") return { prone: type === "knockdown" };
  if (type === "destroyed" || type === "vanish") return { at: null };
  return type === "power" ? { power: roll } : {};
}

export const rampageDirector: Director = {
  duration: (event) => DURATIONS[event.type] ?? 650,
  during: (view, event) => (view.game === "rampage" ? during(view, event) : view),
};
