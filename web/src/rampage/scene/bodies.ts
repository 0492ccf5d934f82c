import type { Figure, Point, RampageView } from "../../api/types";
import { UNITS } from "../../art/anatomy";
import { type BuildingView, heightOf } from "./architecture";
import type { Body } from "./depth";
import { type Box, boxRound, clamp, type Projection, project, type Spot } from "./projection";
import { plotAt } from "./solids";
import { THICKNESS } from "./Tabletop";

/** An engulfed figure is drawn at this share of its size. */
export const SWALLOWED = 0.42;
const ALOFT = 1.7;
/** A figure's breadth, as a share of its height. */
const SHOULDERS = 0.62;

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

/** How far to the right of its base a figure is drawn, so that two in a brawl can both be seen. */
export function sidestepOf(projection: Projection, view: RampageView, figure: Figure): number {
  const self = view.figures.find(({ id }) => id === figure.inside) ?? figure;
  if (!projection.rise || !self.at) return 0;
  const [x, y] = project(projection, self.at);
  let step = 0;
  for (const other of view.figures) {
    if (!other.at || other.inside || other.id === self.id) continue;
    const [across, down] = project(projection, other.at);
    const stature = (statureOf(projection, self) + statureOf(projection, other)) / 2;
    const crowding = stature * SHOULDERS - Math.abs(across - x);
    if (crowding > 0 && Math.abs(down - y) < stature * 0.6) step += (Math.sign(x - across) * crowding) / 2;
  }
  return clamp(step, -1.25 * self.radius, 1.25 * self.radius); // one foot stays on the base
}

export function figureBody(projection: Projection, view: RampageView, figure: Figure, [x, y, z]: Spot): Body {
  const [middle, down] = project(projection, [x, y, z]);
  const across = middle + sidestepOf(projection, view, figure);
  const stature = statureOf(projection, figure) * (figure.inside ? SWALLOWED : 1);
  const [wide, tall] = figure.prone
    ? [stature * 0.45, stature * 0.45]
    : [(stature * SHOULDERS) / 2, stature * 0.95];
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
