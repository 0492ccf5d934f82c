import type { MapPlan, Point, RuleEntry } from "../api/types";
import { distance } from "../rampage/geometry";

/** A building or a piece of terrain, by its place in the plan. */
export interface Item {
  list: "buildings" | "terrain";
  index: number;
}

export const BUILDING = "building";

/** Each thing on the map, numbered as the server's refusals number it. */
export function itemsOf({ buildings, terrain }: MapPlan, kinds: RuleEntry[]) {
  const named = (list: Item["list"], noun: string, names: (string | undefined)[]) =>
    names.map((name, index) => ({
      ...{ list, index, key: `${list}${index}` },
      name: `${noun} ${index + 1}${name ? ` (${name})` : ""}`,
    }));
  const kindOf = (kind: string) => kinds.find(({ slug }) => slug === kind)?.name ?? kind;
  return [
    ...named(
      "buildings",
      "Building",
      buildings.map(({ name }) => name),
    ),
    ...named(
      "terrain",
      "Terrain piece",
      terrain.map(({ kind }) => kindOf(kind)),
    ),
  ];
}

const snap = (value: number) => Math.round(value * 2) / 2;
export const within = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** The plan with a new building, or a new piece of terrain of that kind, as the last of its list. */
export function added(
  plan: MapPlan,
  kind: string,
  round: boolean,
  [px, py]: Point,
  size: number,
): [MapPlan, Item] {
  const [x, y] = [within(snap(px), 2, size - 2), within(snap(py), 2, size - 2)];
  if (kind === BUILDING) {
    const building: MapPlan["buildings"][number] = {
      at: [x, y],
      size: [3, 3],
      sections: 6,
      toughness: null,
      name: "",
      landmark: false,
    };
    return [
      { ...plan, buildings: [...plan.buildings, building] },
      { list: "buildings", index: plan.buildings.length },
    ];
  }
  const corners: Point[] = [
    [x - 2, y - 2],
    [x + 2, y - 2],
    [x + 2, y + 2],
    [x - 2, y + 2],
  ];
  const piece = { kind, points: round ? [[x, y] as Point] : corners, radius: round ? 2 : null };
  return [
    { ...plan, terrain: [...plan.terrain, piece] },
    { list: "terrain", index: plan.terrain.length },
  ];
}

export function changed(plan: MapPlan, { list, index }: Item, changes: object): MapPlan {
  return { ...plan, [list]: plan[list].map((each, at) => (at === index ? { ...each, ...changes } : each)) };
}

export function removed(plan: MapPlan, { list, index }: Item): MapPlan {
  return { ...plan, [list]: plan[list].toSpliced(index, 1) };
}

export function moved(plan: MapPlan, item: Item, by: Point, size: number): MapPlan {
  const [dx, dy] = [snap(by[0]), snap(by[1])];
  const building = item.list === "buildings" && plan.buildings[item.index];
  if (building) {
    const [[x, y], [w, h]] = [building.at, building.size];
    return changed(plan, item, {
      at: [within(x + dx, w / 2, size - w / 2), within(y + dy, h / 2, size - h / 2)],
    });
  }
  // Terrain may reach off the table, but not leave it, where nothing could take hold of it again.
  const points = plan.terrain[item.index]?.points ?? [];
  const bounded = (shift: number, values: number[]) =>
    within(shift, Math.min(0, -Math.max(...values)), Math.max(0, size - Math.min(...values)));
  const [east, north] = [
    bounded(
      dx,
      points.map(([x]) => x),
    ),
    bounded(
      dy,
      points.map(([, y]) => y),
    ),
  ];
  return changed(plan, item, { points: points.map(([x, y]) => [x + east, y + north]) });
}

/** The points that can be dragged to resize it: a building's corners, a polygon's, or a circle's rim. */
export function handles(plan: MapPlan, { list, index }: Item): Point[] {
  const [building, piece] = [list === "buildings" && plan.buildings[index], plan.terrain[index]];
  if (building) {
    const [[x, y], [w, h]] = [building.at, building.size];
    return [
      [x - w / 2, y - h / 2],
      [x + w / 2, y - h / 2],
      [x + w / 2, y + h / 2],
      [x - w / 2, y + h / 2],
    ];
  }
  if (!piece || list === "buildings") return [];
  return piece.radius ? piece.points.map(([x, y]) => [x + (piece.radius ?? 0), y]) : piece.points;
}

export function resized(plan: MapPlan, item: Item, handle: number, to: Point, size: number): MapPlan {
  const [x, y] = [within(snap(to[0]), 0, size), within(snap(to[1]), 0, size)];
  const piece = plan.terrain[item.index];
  if (item.list === "buildings") {
    const [ox = x, oy = y] = handles(plan, item)[(handle + 2) % 4] ?? [];
    const extent = [Math.max(0.5, Math.abs(x - ox)), Math.max(0.5, Math.abs(y - oy))];
    return changed(plan, item, { at: [(x + ox) / 2, (y + oy) / 2], size: extent });
  }
  if (piece?.radius)
    return changed(plan, item, { radius: Math.max(0.5, snap(distance(piece.points[0] ?? to, to))) });
  return changed(plan, item, { points: piece?.points.with(handle, [x, y]) });
}

/** A polygon with one more corner, in the middle of its longest side. */
export function withCorner(points: Point[]): Point[] {
  const sides = points.map((from, index) => ({
    index,
    from,
    to: points[(index + 1) % points.length] ?? from,
  }));
  const { index, from, to } = sides.reduce((a, b) =>
    distance(b.from, b.to) > distance(a.from, a.to) ? b : a,
  );
  return points.toSpliced(index + 1, 0, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
}
