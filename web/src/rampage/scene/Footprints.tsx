import { useMemo } from "preact/hooks";
import type { GameEvent, RampageView } from "../../api/types";
import { UNITS } from "../../art/anatomy";
import { bearing, line, toward } from "../geometry";
import { alongPath } from "../spectacle/beat";
import { oval, times } from "./paint";

const REMEMBERED = 10; // moves
const PACE = 1.5;

/** On the ground: the tracks of the latest walks, and the furrows of knockbacks. */
export function Footprints({ view, events }: { view: RampageView; events: GameEvent[] }) {
  return useMemo(() => {
    let [prints, furrows] = ["", ""];
    for (const move of events.filter((each) => each.type === "move").slice(-REMEMBERED)) {
      const figure = view.figures.find(({ id }) => id === move.figure);
      if (!figure || figure.shape in UNITS) continue;
      if (move.text.includes("knocked back")) furrows += line(move.path);
      if (!/ (walks|runs) /.test(move.text)) continue;
      const [size, steps] = [figure.radius * 0.3, Math.floor(alongPath(move.path, 1).gone / PACE)];
      for (let step = 0; step < steps; step++) {
        const { at, next } = alongPath(move.path, step / steps);
        const way = bearing(at, next);
        const heel = toward(at, way + (step % 2 ? 90 : -90), size * 1.3);
        const toes = times(3, (toe) =>
          line([
            toward(heel, way + toe * 42 - 66, size * 0.8),
            toward(heel, way + toe * 42 - 42, size * 2.1),
            toward(heel, way + toe * 42 - 18, size * 0.8),
          ]),
        );
        prints += oval(heel[0], -heel[1], size) + toes.join("");
      }
    }
    return (
      <g pointer-events="none" opacity=".3">
        <path d={furrows} fill="none" stroke="#1d1214" stroke-width="0.9" stroke-linecap="round" />
        <path d={prints} fill="#1d1214" />
      </g>
    );
  }, [events.length]);
}
