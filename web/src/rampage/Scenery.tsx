import { useDrawing } from "./Battlefield";
import type { Ground } from "./scene/land";

export type { Ground };

/** The plan of a map, in inches as (x, -y), for an SVG of the caller's. */
export function Scenery(ground: Ground) {
  const MapPlan = useDrawing()?.MapPlan;
  return MapPlan ? <MapPlan ground={ground} /> : null;
}
