import type { Point, Schemas } from "../../api/types";
import type { BuildingView } from "./architecture";

type Piece = Schemas["TerrainView"];

/** A straight street, along x (axis 0) or y, at `across` on the other axis. Only for the look: it is open ground. */
export interface Street {
  axis: 0 | 1;
  across: number;
  from: number;
  to: number;
  width: number;
}

const WIDEST = 1.5;
const NARROWEST = 0.6;
const KERB = 0.22;

export function covers({ points, radius }: Piece, [x, y]: Point): boolean {
  const [cx = 0, cy = 0] = points[0] ?? [];
  if (radius) return Math.hypot(x - cx, y - cy) <= radius;
  return points.reduce((inside, [ax, ay], index) => {
    const [bx, by] = points.at(index - 1) as Point;
    return inside !== (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay));
  }, false);
}

export const along = ({ axis, across }: Pick<Street, "axis" | "across">, inches: number, aside = 0): Point =>
  axis ? [across + aside, inches] : [inches, across + aside];

/** Runs a street past each side of each building, as far as the way is clear, and keeps the longest that are so far `apart`. */
export function streetsOf(
  size: number,
  buildings: BuildingView[],
  terrain: Piece[],
  apart: number,
): Street[] {
  const found = buildings.flatMap((building) =>
    ([0, 1] as const).flatMap((axis) => [-1, 1].flatMap((side) => past(building, axis, side) ?? [])),
  );

  function past(building: BuildingView, axis: 0 | 1, side: number): Street | null {
    const other = axis ? 0 : 1;
    const wall = building.at[other] + (side * building.size[other]) / 2;
    const gaps = buildings
      .filter(
        ({ at, size }) => Math.abs(at[axis] - building.at[axis]) < (size[axis] + building.size[axis]) / 2,
      )
      .map(({ at, size }) => (at[other] - wall) * side - size[other] / 2)
      .filter((gap) => gap > -0.01);
    const gap = Math.min(...gaps) < 4.5 ? Math.min(...gaps) : WIDEST + 1.2;
    const [across, width] = [wall + (side * gap) / 2, Math.min(WIDEST, gap - 2 * KERB)];
    if (width < NARROWEST || across < 1 || across > size - 1) return null;
    const inTheWay = buildings.filter(
      ({ at, size }) => Math.abs(at[other] - across) < (size[other] + width) / 2 + 0.1,
    );
    const clear = (inches: number) =>
      !inTheWay.some(({ at, size }) => Math.abs(at[axis] - inches) < size[axis] / 2 + 0.3) &&
      !terrain.some((piece) => covers(piece, along({ axis, across }, inches)));
    let [from, to] = [building.at[axis], building.at[axis]];
    while (from > 0 && clear(from - 0.5)) from -= 0.5;
    while (to < size && clear(to + 0.5)) to += 0.5;
    return to - from > 6 ? { axis, across, from: Math.max(0, from), to: Math.min(size, to), width } : null;
  }

  const kept: Street[] = [];
  for (const street of found.sort((a, b) => b.to - b.from - (a.to - a.from))) {
    const beside = (other: Street) =>
      other.axis === street.axis &&
      Math.abs(other.across - street.across) < apart &&
      other.from < street.to &&
      street.from < other.to;
    if (!kept.some(beside)) kept.push(street);
  }
  // A street ends at the table's edge or at its last junction, not against a wall.
  return kept.flatMap((street) => {
    const stops = junctions(street, kept).map((other) => other.across);
    const from = street.from === 0 ? 0 : Math.min(...stops);
    const to = street.to === size ? size : Math.max(...stops);
    return to - from > 2 ? [{ ...street, from, to }] : [];
  });
}

export const junctions = (street: Street, streets: Street[]) =>
  streets.filter(
    (other) =>
      other.axis !== street.axis &&
      other.across >= street.from &&
      other.across <= street.to &&
      street.across >= other.from &&
      street.across <= other.to,
  );
