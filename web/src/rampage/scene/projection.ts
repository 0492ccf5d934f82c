import type { Point } from "../../api/types";

/**
 * How the table is seen. Both views are parallel projections, so a length on the ground is drawn the same
 * everywhere, and a point of the picture is exactly one point of the ground.
 */
export interface Projection {
  /** Of the angle that the table is turned by, clockwise. Its south and east sides face the viewer. */
  cos: number;
  sin: number;
  /** What is left of an inch of ground that runs away from the viewer. */
  squash: number;
  /** What is left of an inch of height. */
  rise: number;
}

const TURN = (24 * Math.PI) / 180;
export const DIORAMA: Projection = { cos: Math.cos(TURN), sin: Math.sin(TURN), squash: 0.56, rise: 1 };
export const PLAN: Projection = { cos: 1, sin: 0, squash: 1, rise: 0 };

/** A point of the table, and optionally a height above it. */
export type Spot = readonly [x: number, y: number, z?: number];

/** From the table to the picture, whose units are also inches, and whose y runs down. */
export function project({ cos, sin, squash, rise }: Projection, [x, y, z = 0]: Spot): Point {
  return [x * cos + y * sin, (x * sin - y * cos) * squash - z * rise];
}

/** The point of the ground that is drawn at a point of the picture. */
export function unproject({ cos, sin, squash }: Projection, [across, down]: Point): Point {
  return [across * cos + (down / squash) * sin, across * sin - (down / squash) * cos];
}

/** The SVG transform that lays a drawing in (x, -y) on the ground. */
export const onGround = ({ cos, sin, squash }: Projection) =>
  `matrix(${cos} ${sin * squash} ${-sin} ${cos * squash} 0 0)`;

/** The inverse of `onGround`. */
export const offGround = ({ cos, sin, squash }: Projection) =>
  `matrix(${cos} ${-sin} ${sin / squash} ${cos / squash} 0 0)`;

const short = (value: number) => Math.round(value * 100) / 100;

/** Path data for a line through points in space. */
export const through = (projection: Projection, ...spots: Spot[]) =>
  `M${spots.map((spot) => project(projection, spot).map(short).join(" ")).join("L")}`;

export const polygon = (projection: Projection, ...spots: Spot[]) => `${through(projection, ...spots)}z`;

/** A rectangle of the picture, or of the screen. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxRound(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export const cornersOf = ({ left, top, right, bottom }: Box): Point[] => [
  [left, top],
  [right, bottom],
];

export const areaOf = ({ left, top, right, bottom }: Box) => (right - left) * (bottom - top);

/** The area that two boxes share. */
export const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
