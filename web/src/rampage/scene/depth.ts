import type { Point } from "../../api/types";
import { areaOf, type Box, boxRound, overlap, type Projection, project } from "./projection";

/** Something that stands on the table, and so may hide another. */
export interface Body {
  id: string;
  kind: "figure" | "building" | "token" | "scenery" | "spot";
  at: Point;
  /** Half of its footprint, east to west and north to south. */
  half: Point;
  /** Where it is in the picture. */
  box: Box;
}

/** Of two that share some ground, the later kind is drawn on top. */
const LAYERS = ["spot", "building", "scenery", "token", "figure"];

function isBehind(projection: Projection, a: Body, b: Body): boolean {
  const side = (axis: 0 | 1) => {
    const gap = b.at[axis] - a.at[axis];
    return Math.abs(gap) + 1e-6 >= a.half[axis] + b.half[axis] ? Math.sign(gap) : 0;
  };
  // The viewer is to the south and east. From straight above, only the kinds count.
  const apart = projection.rise ? side(0) - side(1) : 0;
  if (apart) return apart > 0;
  const shared = !projection.rise || !(side(0) || side(1));
  const layer = shared ? LAYERS.indexOf(b.kind) - LAYERS.indexOf(a.kind) : 0;
  return (layer || project(projection, b.at)[1] - project(projection, a.at)[1]) > 0;
}

/** In the order to draw them. A long building is not simply nearer or farther, so this is not a sort. */
export function backToFront<T extends Body>(projection: Projection, bodies: T[]): T[] {
  const sorted = bodies.toSorted((a, b) => project(projection, a.at)[1] - project(projection, b.at)[1]);
  const [ordered, met] = [[] as T[], new Set<T>()];
  function place(body: T) {
    if (met.has(body)) return;
    met.add(body);
    for (const other of sorted)
      if (overlap(body.box, other.box) && !met.has(other) && isBehind(projection, other, body)) place(other);
    ordered.push(body);
  }
  sorted.forEach(place);
  return ordered;
}

/** The share of a thing that must be covered before what covers it fades. */
function tolerance(front: Body, behind: Body, wanted: boolean): number {
  if (
    behind.kind === "scenery" ||
    front.kind === "scenery" ||
    front.kind === "token" ||
    front.kind === "spot"
  )
    return Infinity;
  if (behind.kind === "spot") return front.kind === "building" ? 0.7 : Infinity;
  if (behind.kind === "building" && !wanted) return Infinity;
  if (front.kind === "figure") return behind.kind === "figure" ? 0.64 : 0.88;
  return behind.kind === "building" ? 0.6 : 0.17;
}

/** Where a figure stands matters more than the rest of it. */
function hidesBase(front: Body, { kind, box: { left, right, bottom } }: Body): boolean {
  const base = boxRound([[(left + right) / 2, bottom - 0.3]], 0.45);
  return front.kind === "building" && kind === "figure" && overlap(front.box, base) > areaOf(base) * 0.7;
}

/** For each body that fades, the ids of what it would hide: any figure or token, and the `wanted` buildings. */
export function hiding(ordered: Body[], wanted: readonly string[]): Map<string, string[]> {
  const solid = ordered.filter((body) => body.kind !== "scenery");
  const hidden = new Map<string, string[]>();
  solid.forEach((behind, index) => {
    const matters = wanted.includes(behind.id);
    if (behind.kind === "building" && !matters) return;
    for (const front of solid.slice(index + 1))
      if (
        overlap(front.box, behind.box) / areaOf(behind.box) > tolerance(front, behind, matters) ||
        hidesBase(front, behind)
      )
        hidden.set(front.id, [...(hidden.get(front.id) ?? []), behind.id]);
  });
  return hidden;
}

/** Of the ids under the pointer, nearest first, the one that is meant: a click goes through what has faded. */
export function meant(stack: string[], hidden: Map<string, string[]>): string | null {
  const [first = null, ...rest] = stack;
  return rest.reduce((front, id) => (front && hidden.get(front)?.includes(id) ? id : front), first);
}
