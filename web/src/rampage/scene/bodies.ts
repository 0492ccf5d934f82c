import type { Figure, Point, RampageView } from "../../api/types";
import { UNITS } from "../../art/anatomy";
import { type BuildingView, heightOf } from "./architecture";
import type { Body } from "./depth";
import { type Box, boxRound, type Projection, project, type Spot } from "./projection";
import { plotAt } from "./solids";
import { THICKNESS } from "./Tabletop";

/** An engulfed figure is drawn at this share of its size. */
export const SWALLOWED = 0.42;
const ALOFT = 1.7;

/** Inches from a figure's feet to its crown. */
export function statureOf({ rise }: Projection, { radius, shape }: Figure): number {
  if (!rise) return radius * 2.2;
  return shape in UNITS ? radius * 4.2 : 6.2 * radius ** 0.7;
}

/** How far off the ground a figure is. */
export function altitudeOf(view: RampageView, figure: Figure): number {
  const holder = view.figures.find((each) => each.id === figure.inside);
  if (holder) return holder.radius * 0.3;
  return figure.flying ? ALOFT : 0;
}

export function figureBody(projection: Projection, figure: Figure, [x, y, z]: Spot): Body {
  const [across, down] = project(projection, [x, y, z]);
  const stature = statureOf(projection, figure) * (figure.inside ? SWALLOWED : 1);
  const [wide, tall] = figure.prone ? [stature * 0.45, stature * 0.45] : [stature * 0.31, stature * 0.95];
  const box = projection.rise
    ? { left: across - wide, right: across + wide, top: down - tall, bottom: down + figure.radius * 0.3 }
    : boxRound([[across, down]], figure.radius * 1.2);
  // An engulfed figure is drawn over the one that holds it, and a flier over all that is near.
  const at: Point = [x, y - (figure.inside ? 0.01 : 0)];
  const half = figure.radius * (figure.flying ? 1.5 : 0.6);
  return { id: figure.id, kind: "figure", at, half: [half, half], box };
}

export function buildingBody(projection: Projection, building: BuildingView, storey: number): Body {
  const { id, at, size } = building;
  const { west, south, east, north } = plotAt(...at, ...size);
  const top = heightOf(building, storey);
  const corners: Spot[] = [
    [west, south],
    [east, south],
    [east, north],
    [west, north, top],
  ];
  const box = boxRound(corners.map((corner) => project(projection, corner)));
  return { id, kind: "building", at, half: [size[0] / 2, size[1] / 2], box };
}

/** The whole table, with room for what stands at its far edge. */
export function tableBox(projection: Projection, size: number): Box {
  const corners: Spot[] = [
    [0, 0],
    [size, 0, -THICKNESS],
    [size, size],
    [0, size, 3],
  ];
  return boxRound(
    corners.map((corner) => project(projection, corner)),
    0.6,
  );
}
