import type { Figure, Point, RampageView } from "../api/types";

/** The table's y runs north, and the screen's runs down. */
export const onScreen = ([x, y]: Point) => `${x},${-y}`;
export const line = (points: readonly Point[]) => `M${points.map(onScreen).join("L")}`;
export const outlines = (rings: Point[][]) => rings.map((ring) => `${line(ring)}Z`).join("");
export const distance = (a: Point, b: Point) => Math.hypot(b[0] - a[0], b[1] - a[1]);

export function bearing(from: Point, to: Point): number {
  return (Math.round((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI) + 360) % 360;
}

export function toward([x, y]: Point, degrees: number, inches: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + inches * Math.cos(angle), y + inches * Math.sin(angle)];
}

export interface Thing {
  id: string;
  name: string;
  at: Point;
  radius: number;
}

/** A figure, building or token that is on the table. */
export function thing(view: RampageView, id: string | null | undefined): Thing | null {
  const figure = view.figures.find((each) => each.id === id);
  if (figure) return figure.at && { ...figure, name: figure.label, at: figure.at };
  const building = view.buildings.find((each) => each.id === id);
  if (building) return { ...building, radius: Math.min(...building.size) / 2 };
  return view.tokens.find((each) => each.id === id) ?? null;
}

/** The way that a player most likely wants to face from `at`. */
export function towardEnemy(view: RampageView, me: Figure, at: Point): number {
  const spots = view.figures.flatMap((other) => (other.side !== me.side && other.at ? [other.at] : []));
  const [nearest] = spots.sort((a, b) => distance(a, at) - distance(b, at));
  return bearing(at, nearest ?? [view.size / 2, view.size / 2]);
}

/** Where a player who points at another figure wants to stand: just short of it. */
export function beside(view: RampageView, me: Figure, id: string | null): Point | null {
  const other = view.figures.find((each) => each.id === id && each !== me);
  if (!other?.at || !me.at) return null;
  return toward(other.at, bearing(other.at, me.at), other.radius + me.radius + 0.8);
}

export function middle(points: Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
