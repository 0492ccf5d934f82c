import type { Schemas } from "../../api/types";
import { dayNight, INK, lit, oneOf, oval, scatter, times } from "./paint";
import { clamp, type Projection, polygon, project, type Spot } from "./projection";
import { block, dome, drum, type Facet, hipped, inset, LIGHT, level, type Plot, plotAt } from "./solids";

export type BuildingView = Schemas["BuildingView"];
type Crown =
  | "mast"
  | "tank"
  | "steps"
  | "pitched"
  | "chimneys"
  | "spire"
  | "clock"
  | "dome"
  | "pyramid"
  | "sign"
  | "pad";

/** How a building looks. None of it is a rule. */
export interface Style {
  wall: string;
  roof: string;
  windows: "punched" | "bands" | "piers";
  crown: Crown;
}

const STYLES: Record<Crown, [walls: string[], roofs: string[], windows: Style["windows"]]> = {
  mast: [["#6fa8c9", "#7fb8b4", "#8c9fd0"], ["#cfdde6"], "bands"],
  pad: [["#e6e2d8", "#a9bccb"], ["#77808e"], "bands"],
  steps: [["#e8cf9c", "#d9b9a0", "#c9c2b4"], ["#b59c78"], "piers"],
  tank: [["#c9674a", "#b5543f", "#d98a5a"], ["#8d7f7a"], "punched"],
  sign: [["#e9b25a", "#dd8f8a", "#8fbf9f"], ["#9a918c"], "punched"],
  pitched: [["#f3e3c0", "#f0c9a0", "#d7e0d2"], ["#c8503a", "#5f7391", "#a8563c"], "punched"],
  chimneys: [["#a8705a", "#9aa0a3"], ["#6f747c"], "bands"],
  spire: [["#d8d0bd"], ["#56a08e"], "piers"],
  clock: [["#e3c08a", "#cf8a66"], ["#56708f"], "piers"],
  dome: [["#f1e8d2"], ["#f0b93c", "#5fb3a1"], "piers"],
  pyramid: [["#c9b27a"], ["#b39a5e"], "piers"],
};

const BY_NAME: [RegExp, Crown][] = [
  [/temple|pyramid|shrine|ziggurat/i, "pyramid"],
  [/dome|capitol|museum|opera|observator|exchange|palace|court|librar|planetarium/i, "dome"],
  [/church|cathedral|chapel|abbey|minster|\bst\b/i, "spire"],
  [/clock|hall|station|terminus|college|school|universit|customs/i, "clock"],
  [/works|factory|mill|power|plant|brewery|foundry|refinery|cannery|depot|warehouse/i, "chimneys"],
  [/hospital|clinic|infirmary|police/i, "pad"],
  [/radio|tv|tele|broadcast|tower/i, "mast"],
  [/hotel|cinema|theat|store|market|casino|arcade|diner/i, "sign"],
  [/bank|trust|insurance|ministry/i, "steps"],
];

/** The height of one section, such that the tallest ordinary building comes up to a monster's chest. */
export function storeyOf(buildings: BuildingView[]): number {
  const tallest = Math.max(1, ...buildings.map((each) => (each.landmark ? 0 : each.max_sections)));
  // A handful of buildings is a village, and is built low.
  return Math.min(buildings.length > 5 ? 0.8 : 0.45, 3.2 / tallest);
}

const PLINTH = 0.2;

/** Of the walls, with so many sections left. A landmark's many sections are thinner. */
export const heightOf = (building: BuildingView, storey: number, sections = building.sections) =>
  sections * Math.min(storey, 4 / building.max_sections) + PLINTH * Math.min(1, sections);

export function styleOf(building: BuildingView, storey: number): Style {
  const next = scatter(...building.at, "style");
  const height = heightOf(building, storey, building.max_sections);
  const usual: Crown[] =
    height > 3
      ? ["mast", "steps", "mast", "pad"]
      : height > 2.2
        ? ["tank", "steps", "sign", "tank", "mast"]
        : height > 1.4
          ? ["tank", "sign", "pitched", "pitched"]
          : ["pitched", "pitched", "chimneys", "sign"];
  const named = BY_NAME.find(([words]) => words.test(building.name))?.[1];
  const crown = named ?? (building.landmark ? "dome" : oneOf(usual, next()));
  const [walls, roofs, windows] = STYLES[crown];
  return { wall: oneOf(walls, next()), roof: oneOf(roofs, next()), windows, crown };
}

/** A wall that faces the viewer: its length, and the point so far along it and so high. */
type Wall = [length: number, at: (along: number, z: number) => Spot];

const wallsOf = ({ west, south, east, north }: Plot): [Wall, Wall] => [
  [east - west, (along, z) => [west + along, south, z]],
  [north - south, (along, z) => [east, south + along, z]],
];

const pane = (p: Projection, [, at]: Wall, from: number, to: number, low: number, high: number) =>
  polygon(p, at(from, low), at(to, low), at(to, high), at(from, high));

function facade(
  p: Projection,
  building: BuildingView,
  style: Style,
  storey: number,
  height: number,
): Facet[] {
  const plot = plotAt(0, 0, ...building.size);
  const section = heightOf(building, storey, 2) - heightOf(building, storey, 1);
  const row = section > 0.62 ? section / 2 : section * Math.ceil(0.34 / section);
  const hurt = building.sections < building.max_sections;
  const [across, up] = { punched: [0.52, 0.56], bands: [0.9, 0.55], piers: [0.42, 0.8] }[style.windows] as [
    number,
    number,
  ];
  const paths = { dark: "", bright: "", night: "", ledges: "" };
  wallsOf(plot).forEach((wall, side) => {
    const next = scatter(...building.at, side);
    const columns = clamp(Math.round((wall[0] - 0.2) / 0.42), 1, 24);
    const step = (wall[0] - 0.2) / columns;
    for (let low = PLINTH; low + row <= height + 0.01; low += row)
      for (let column = 0; column < columns; column++) {
        const [from, chance] = [
          0.1 + (column + (1 - across) / 2) * step,
          next() + (style.crown === "pyramid" ? 1 : hurt ? 0.2 : 0),
        ];
        const kind = chance < 0.2 ? "bright" : chance < 0.58 ? "night" : "dark";
        paths[kind] += pane(p, wall, from, from + step * across, low + row * 0.1, low + row * (0.1 + up));
      }
    // A ledge marks each section off, so that they can be counted.
    if (section > 0.62)
      for (let z = PLINTH + section; z < height - 0.1; z += section)
        paths.ledges += pane(p, wall, 0, wall[0], z - 0.09, z - 0.02);
  });
  const [front] = wallsOf(plot);
  const glass = "#33405c";
  return [
    { d: paths.dark, fill: dayNight(glass, "#141a30"), bare: true },
    { d: paths.night, fill: dayNight(glass, "#f5c45a"), bare: true },
    { d: paths.bright, fill: dayNight("#ffe9a8", "#fff0b0"), bare: true },
    { d: paths.ledges, fill: dayNight("#fff7", "#fff2"), bare: true },
    {
      d: pane(p, front, front[0] / 2 - 0.17, front[0] / 2 + 0.17, 0, Math.min(0.42, height)),
      fill: INK,
      bare: true,
    },
  ];
}

function crown(p: Projection, building: BuildingView, style: Style, z: number): Facet[] {
  const [width, depth] = building.size;
  const [plot, span] = [plotAt(0, 0, width, depth), Math.min(width, depth)];
  const { wall, roof } = style;
  const unit = Math.min(1, span / 2);
  const flat: Facet = { d: level(p, inset(plot, 0.12 * unit), z), fill: lit(roof) };
  const vent = (x: number, y: number) =>
    block(p, plotAt(x * width, y * depth, 0.42 * unit), z, z + 0.2 * unit, "#c3c7cc");
  const pole = (x: number, y: number, from: number, to: number): Facet[] => {
    const [left, top] = project(p, [x, y, to]);
    return [
      { d: polygon(p, [x, y, from], [x, y, to]), fill: INK },
      { d: oval(left, top, 0.07), fill: "#ff4b3a", bare: true },
    ];
  };
  switch (style.crown) {
    case "mast":
      return [flat, ...block(p, inset(plot, span * 0.27), z, z + 0.3, wall), ...pole(0, 0, z + 0.3, z + 1.1)];
    case "steps":
      return [
        flat,
        ...[0, 1].flatMap((step) =>
          block(p, inset(plot, span * (0.17 + step * 0.15)), z + step * 0.25, z + step * 0.25 + 0.25, wall),
        ),
        ...pole(0, 0, z + 0.5, z + 0.95),
      ];
    case "pad": {
      const [[x, y], r] = [project(p, [0, 0, z]), span * 0.34];
      const bars = [
        plotAt(-r * 0.3, 0, r * 0.16, r),
        plotAt(r * 0.3, 0, r * 0.16, r),
        plotAt(0, 0, r * 0.6, r * 0.16),
      ];
      return [
        flat,
        { d: oval(x, y, r, r * p.squash), fill: lit("#d8493a"), bare: true },
        { d: bars.map((bar) => level(p, bar, z)).join(""), fill: "#fff", bare: true },
      ];
    }
    case "tank": {
      const [x, y] = [-width * 0.2, depth * 0.15];
      return [
        flat,
        ...drum(p, x, y, 0.27 * unit, z, z + 0.5 * unit, "#a9784c"),
        ...dome(p, x, y, 0.27 * unit, z + 0.5 * unit, "#6b5a55").slice(0, 1),
        ...vent(0.22, -0.15),
      ];
    }
    case "sign": {
      const [board] = wallsOf(inset(plot, span * 0.22));
      const neon = oneOf(["#ff5c8a", "#35d0d6", "#ffc93c", "#ff7a3c"], scatter(...building.at)());
      const letters = times(4, (n) =>
        pane(p, board, (board[0] * (n + 0.7)) / 5.2, (board[0] * (n + 1.35)) / 5.2, z + 0.26, z + 0.52),
      );
      return [
        flat,
        ...vent(-0.2, 0.25),
        { d: pane(p, board, 0, board[0], z + 0.12, z + 0.66), fill: neon },
        { d: letters.join(""), fill: "#fffbe8", bare: true },
      ];
    }
    case "pitched":
      return [
        ...hipped(p, inset(plot, -0.06), z, z + span * 0.32, roof, span * 0.25),
        ...block(
          p,
          plotAt(width * 0.22, -depth * 0.08, 0.22 * unit),
          z + span * 0.2,
          z + span * 0.45,
          "#b5543f",
        ),
      ];
    case "chimneys":
      return [
        flat,
        ...[-0.25, 0.05].flatMap((x) => [
          ...drum(p, x * width, depth * 0.2, 0.16 * unit, z, z + 0.85, "#e8e0d2"),
          ...drum(p, x * width, depth * 0.2, 0.16 * unit, z + 0.85, z + 1.1, "#cf4636"),
        ]),
        ...vent(0.25, -0.2),
      ];
    case "spire":
    case "clock": {
      const tower = plotAt(0, -depth * 0.12, span * 0.36);
      const top = z + span * 0.5;
      const [x, y] = project(p, [0, tower.south, top - span * 0.16]);
      const dial = style.crown === "clock";
      return [
        ...hipped(p, plot, z, z + span * 0.2, roof, span * 0.2),
        ...block(p, tower, z + span * 0.08, top, wall),
        {
          d: `${oval(x, y, span * (dial ? 0.11 : 0.05), span * 0.11)}${dial ? `M${x} ${y - span * 0.07}V${y}h${span * 0.05}h${-span * 0.05}` : ""}`,
          fill: dial ? "#fff6d0" : INK,
        },
        ...hipped(p, inset(tower, -0.04), top, top + span * (dial ? 0.22 : 0.55), roof),
      ];
    }
    case "dome": {
      const r = span * 0.31;
      return [
        { ...flat, fill: lit(wall, 0.86) },
        ...drum(p, 0, 0, r * 1.05, z, z + r * 0.35, wall),
        ...dome(p, 0, 0, r, z + r * 0.35, roof),
        ...pole(0, 0, z + r * 1.45, z + r * 1.45 + 0.4),
      ];
    }
    case "pyramid":
      return times(3, (step) =>
        block(
          p,
          inset(plot, span * (0.07 + step * 0.13)),
          z + step * 0.4,
          z + step * 0.4 + 0.4,
          step % 2 ? wall : roof,
          inset(plot, span * (0.12 + step * 0.13)),
        ),
      ).flat();
  }
}

/** Walls that end in a jagged edge, round a burnt-out floor. */
function broken(p: Projection, building: BuildingView, { wall }: Style, height: number): Facet[] {
  const plot = plotAt(0, 0, ...building.size);
  const next = scatter(...building.at, building.sections);
  const [front, side] = wallsOf(plot);
  const back: Wall = [front[0], (along, z) => [plot.west + along, plot.north, z]];
  const left: Wall = [side[0], (along, z) => [plot.west, plot.south + along, z]];
  const stump = ([length, at]: Wall, most: number) => {
    const teeth = Math.round(length / 0.32);
    const edge = times(teeth + 1, (n) => at((n * length) / teeth, height + 0.04 + next() ** 1.6 * most));
    return polygon(p, at(0, height), ...edge, at(length, height));
  };
  const girders = times(3, () => {
    const [x, y] = [(next() - 0.5) * front[0] * 0.8, (next() - 0.3) * side[0] * 0.6];
    return polygon(p, [x, y, height], [x + next() * 0.3 - 0.15, y, height + 0.45 + next() * 0.4]);
  });
  const [along, drop] = [front[0] * (0.25 + next() * 0.5), Math.min(height * 0.8, 1.3)];
  const gash = [
    [-0.3, 0],
    [-0.1, 0.3],
    [-0.2, 0.5],
    [0.08, 1],
    [0.02, 0.52],
    [0.2, 0.32],
    [0.25, 0],
  ] as const;
  return [
    { d: level(p, plot, height), fill: "#3a2a2c" },
    { d: level(p, inset(plot, Math.min(...building.size) * 0.25), height), fill: "#a8381c", bare: true },
    { d: stump(back, 0.7) + stump(left, 0.7), fill: lit(wall, 0.52) },
    { d: girders.join(""), fill: INK },
    { d: stump(front, 0.3), fill: lit(wall, 0.82) },
    { d: stump(side, 0.4), fill: lit(wall, LIGHT.east * 0.85) },
    {
      d: polygon(p, ...gash.map(([x, down]) => front[1](along + x, height - down * drop))),
      fill: "#2a1c20",
      bare: true,
    },
  ];
}

/** A building about its own centre, with so many sections left, which need not be a whole number. */
export function facetsOf(p: Projection, building: BuildingView, storey: number, sections: number): Facet[] {
  const [style, height] = [styleOf(building, storey), heightOf(building, storey, sections)];
  const walls = block(p, plotAt(0, 0, ...building.size), 0, height, style.wall);
  const top =
    sections < building.max_sections ? broken(p, building, style, height) : crown(p, building, style, height);
  return p.rise
    ? [...walls, ...facade(p, building, style, storey, height), ...top]
    : [...walls.slice(2), ...top];
}
