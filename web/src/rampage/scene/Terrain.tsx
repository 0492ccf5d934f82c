import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Point, Schemas } from "../../api/types";
import { outlines, toward } from "../geometry";
import { type BuildingView, styleOf } from "./architecture";
import { Facets } from "./Building";
import type { Body } from "./depth";
import { Flame, Smoke } from "./Fire";
import type { Ground, Land } from "./land";
import { dayNight, INK, lit, oneOf, oval, scatter, times } from "./paint";
import { boxRound, type Projection, polygon, project, type Spot } from "./projection";
import type { Facet } from "./solids";
import { covers } from "./streets";

type Piece = Schemas["TerrainView"];

/** The ground of each kind: its fill, its rim, and the colour and shape of the marks strewn over it. */
const SURFACES: Record<string, [fill: string, rim: string, ink: string, mark: string]> = {
  rubble: [lit("#8d8279"), lit("#6d625c"), lit("#574d4a"), "l.2-.1.1.2z"],
  "burning-rubble": ["#5a3028", "#c2451c", "#ff9d2e", "l.2-.1.1.2z"],
  forest: [lit("#5f9a4c"), lit("#4c8140"), lit("#7cb45c"), "l.08-.2.08.2"],
  jungle: [lit("#2f7048"), lit("#245a3c"), lit("#4f9a54"), "l-.2-.3m.2.3v-.4m0 .4.2-.3"],
  swamp: [lit("#5d7350"), lit("#6e5f3c"), lit("#9ab878"), "a.3.2 0 1 0 .01 0"],
  water: [lit("#3f9bd6"), lit("#ecdcab"), dayNight("#d6f0ff", "#8fb8e8"), "q.2-.2.4 0t.4 0"],
  ice: [lit("#aee0f2"), lit("#ffffff"), lit("#ffffff"), "l.6-.5m-.25.55.3-.25"],
  lava: ["#f2561d", "#3a2426", "#ffd84a", "q.25-.3.5-.05t.45-.1"],
  cliffs: [lit("#7d6c62"), lit("#5c4e4a"), lit("#5c4e4a"), "l.3-.1.1.2"],
  cloud: [lit("#e4eefa"), lit("#ffffff"), lit("#ffffff"), "q.3-.3.6 0"],
  "storm-cloud": [lit("#4d5470"), lit("#39405a"), "#ffe35c", "l-.2.400h.25l-.2.4"],
};

/** Points spread evenly but not regularly over a piece, about `gap` apart, and never more than `most`. */
function strewn(piece: Piece, gap: number, most = 60): Point[] {
  const { left, top, right, bottom } = boxRound(piece.points, piece.radius);
  const step = Math.max(gap, Math.sqrt(((right - left) * (bottom - top)) / most));
  // By the piece's size and not its place, so that a drifting cloud keeps its shape.
  const next = scatter(
    (right - left).toFixed(1),
    (bottom - top).toFixed(1),
    Math.round(piece.kind.endsWith("cloud") ? 0 : left + top * 7),
  );
  const [columns, rows] = [Math.ceil((right - left) / step), Math.ceil((bottom - top) / step)];
  const points = times(
    columns * rows,
    (index): Point => [
      left + ((right - left) * ((index % columns) + 0.2 + next() * 0.6)) / columns,
      top + ((bottom - top) * (Math.floor(index / columns) + 0.2 + next() * 0.6)) / rows,
    ],
  );
  return points.filter((point) => covers(piece, point));
}

function outlineOf({ points, radius }: Piece): string {
  const [x = 0, y = 0] = points[0] ?? [];
  return radius ? oval(x, -y, radius) : outlines([points]);
}

/** The shore or edge round a piece. Rims are drawn first, so that pieces which touch run together. */
export function Rim({ piece }: { piece: Piece }) {
  const [d, rim] = [outlineOf(piece), SURFACES[piece.kind]?.[1] ?? "#555"];
  return (
    <g fill="none" pointer-events="none">
      {piece.kind === "lava" && <path d={d} stroke="#ff7a2e50" stroke-width="1.8" />}
      <path d={d} stroke={rim} stroke-width={piece.kind === "water" || piece.kind === "lava" ? 0.6 : 0.24} />
      {piece.kind === "water" && <path d={d} stroke={dayNight("#dff4ff", "#8fb8e8")} stroke-width="0.2" />}
    </g>
  );
}

/** The exact outline of a piece, on the ground. */
export function Patch({ piece, index }: { piece: Piece; index: number }) {
  const { kind, name } = piece;
  const [fill, , ink, mark] = SURFACES[kind] ?? ["#8888", "#555", "none", ""];

  const marks = strewn(piece, 1.25, 150).filter(
    ([x, y]) => covers(piece, [x + 0.6, y]) && covers(piece, [x - 0.3, y]),
  );
  return (
    <g class="piece" data-piece={index} stroke-linecap="round">
      <title>{name}</title>
      <path d={outlineOf(piece)} fill={fill} />
      <path
        d={marks.map(([x, y]) => `M${(x - 0.2).toFixed(2)} ${(-y).toFixed(2)}${mark}`).join("")}
        fill="none"
        stroke={ink}
        stroke-width={kind === "lava" ? 0.13 : 0.07}
      />
    </g>
  );
}

interface HeapProps {
  projection: Projection;
  piece: Piece;
  /** The building that it was. */
  of?: BuildingView;
  storey: number;
}

/** The far corner of a fallen building, which is all that still stands. */
function lastWalls(projection: Projection, { at: [x, y], size }: BuildingView, colour: string): Facet[] {
  const reach = Math.min(...size, 4) * 0.36;
  const steps = [
    [0, 0],
    [0, 1],
    [0.3, 0.92],
    [0.36, 0.6],
    [0.62, 0.66],
    [0.7, 0.3],
    [1, 0.2],
    [1, 0],
  ] as const;
  const wall = (east: number, south: number) =>
    polygon(
      projection,
      ...steps.map(([far, z]): Spot => [x - reach + far * east, y + reach - far * south, z]),
    );
  return [
    { d: wall(reach * 1.9, 0), fill: lit(colour, 0.8) },
    { d: wall(0, reach * 1.7), fill: lit(colour, 0.55) },
  ];
}

/** Slabs and girders, in the colours of the building that fell. */
export function Heap({ projection, piece, of, storey }: HeapProps) {
  return useMemo(() => {
    const next = scatter(`${piece.points}`);
    const { wall, roof } = of ? styleOf(of, storey) : { wall: "#b98a70", roof: "#a9a39c" };
    const spots = strewn(piece, 0.52, 30).sort(
      (a, b) => project(projection, a)[1] - project(projection, b)[1],
    );
    const facets = spots.flatMap((at, index): Facet[] => {
      const [turn, long, colour] = [
        next() * 90,
        0.2 + next() * 0.22,
        oneOf([wall, wall, roof, "#9a918c"], next()),
      ];
      const high = 0.12 + next() * 0.3;
      const [a, b, c, d] = times(
        4,
        (corner): Spot => [...toward(at, turn + 160 + corner * 90, long), high * (corner % 3 ? 0.6 : 1.3)],
      ) as [Spot, Spot, Spot, Spot];
      const foot = ([x, y]: Spot): Spot => [x, y];
      const girder = index % 5 ? "" : polygon(projection, at, [at[0] + next() - 0.5, at[1], 0.7 + high]);
      return [
        {
          d: polygon(projection, d, foot(d), foot(a), foot(b), foot(c), c) + girder,
          fill: lit(colour, 0.58),
        },
        { d: polygon(projection, a, b, c, d), fill: lit(colour, 0.85 + next() * 0.2) },
      ];
    });
    const [centre] = piece.points;
    return (
      <>
        <Facets facets={[...(of ? lastWalls(projection, of, wall) : []), ...facets]} />
        {of && centre && projection.rise > 0 && <Smoke at={project(projection, centre)} size={0.95} late />}
      </>
    );
  }, [projection, JSON.stringify(piece)]);
}

/** Drawn about its foot, an inch or so high. `chance` tells one from the next. */
type Growth = (chance: number, land: Land) => VNode;

const tree: Growth = (chance, land) => {
  const leaf = land.snowy ? "#cfe3df" : oneOf(["#3f8f45", "#58a544", "#2f7d4a", "#7fae3e"], (chance * 7) % 1);
  const fir = chance < 0.35 || land.snowy;
  return (
    <>
      <path d="M-.06 0v-.4h.12V0z" fill={lit("#6b4630")} />
      <path
        d={
          fir
            ? "M-.46-.22-.2-.65h-.13L0-1.35.33-.65H.2l.26.430Q0-.08-.46-.22z"
            : "M-.3-.3a.27.27 0 0 1-.13-.5.3.3 0 0 1 .36-.33.3.3 0 0 1 .48.270A.3.3 0 0 1 .3-.3Q0-.2-.3-.3z"
        }
        fill={lit(leaf, 0.8)}
      />
      <path
        d={fir ? "M-.36-.27-.12-.68h-.12L0-1.25v1.040z" : oval(-0.1, -0.76, 0.28, 0.25)}
        fill={lit(leaf, 1.12)}
        stroke="none"
      />
    </>
  );
};

const palm: Growth = (chance) => (
  <>
    <path d="M-.07 0Q-.1-.7.1-1.2h.1Q.04-.6.09 0z" fill={lit("#8a6238")} />
    <path
      d="M.15-1.2Q-.4-1.45-.65-.85-.3-1.15.15-1.2-.1-1.8-.5-1.6-.1-1.5.15-1.2.3-1.85.75-1.6.35-1.5.15-1.2.8-1.4.9-.8.55-1.1.15-1.2.5-.9.35-.55.2-.9.15-1.2-.25-1-.25-.6 0-.95.15-1.2z"
      fill={lit(chance < 0.5 ? "#3fae55" : "#7cc24a")}
    />
    <path d="M-.5.05Q-.6-.35-.25-.3-.1-.6.12-.32.55-.45.5.05 0 .2-.5.05z" fill={lit("#237a4a")} />
  </>
);

const reeds: Growth = () => (
  <>
    <path d="M0 0-.25-.55M0 0v-.75M0 0 .28-.5" stroke={lit("#33491f")} stroke-width=".06" />
    <path d="M0-.6v-.22M-.23-.5l-.07-.16" stroke={lit("#7a4a26")} stroke-width=".13" />
  </>
);

const crag: Growth = (chance, land) => {
  const [peak, rock] = [-1.3 - chance * 0.9, land.name === "ash" ? "#75605e" : "#a08c7c"];
  return (
    <>
      <path d={`M-.8 0-.55-.8-.3-.95-.1 ${peak}.3 ${peak + 0.25}.55-.7.8 0 .1.3z`} fill={lit(rock)} />
      <path d={`M-.1 ${peak}.3 ${peak + 0.25}.55-.7.8 0 .1.3.2-.5 0-.9z`} fill={lit(rock, 0.64)} />
      {land.snowy && <path d={`M-.1 ${peak}l.4.25.1.4-.25-.1-.15.2-.22-.2z`} fill={lit("#ffffff")} />}
    </>
  );
};

const puff =
  (colour: string, bolt: boolean): Growth =>
  (chance) => (
    <g stroke="none">
      <path
        d={oval(-0.5, -0.15, 0.6, 0.42) + oval(0.5, -0.1, 0.62, 0.42) + oval(0, -0.45, 0.62, 0.58)}
        fill={lit(colour, 0.84)}
      />
      <path d={oval(-0.55, -0.28, 0.48, 0.32) + oval(-0.05, -0.58, 0.52, 0.44)} fill={lit(colour)} />
      {bolt && chance < 0.3 && (
        <path class="flicker" d="M.1-.3-.2.3h.22L-.1.9.4.1H.16L.35-.3z" fill="#ffe35c" />
      )}
    </g>
  );

/** What stands on each kind of terrain, and how far apart. */
const GROWTHS: Record<string, [Growth, gap: number]> = {
  forest: [tree, 0.95],
  jungle: [palm, 1.55],
  swamp: [reeds, 1.1],
  cliffs: [crag, 0.95],
  cloud: [puff("#ffffff", false), 1.3],
  "storm-cloud": [puff("#737b9c", true), 1.3],
  "burning-rubble": [(chance) => <Flame at={[0, 0]} size={0.55 + chance * 0.4} late={chance < 0.5} />, 1.3],
};

/** The trees, crags, flames and so on that stand on the terrain. */
export function growthsOf(
  projection: Projection,
  { terrain }: Ground,
  land: Land,
): (Body & { node: VNode })[] {
  const most = Math.min(60, 320 / terrain.filter(({ kind }) => kind in GROWTHS).length);
  return terrain.flatMap((piece) => {
    const [grow, gap] = GROWTHS[piece.kind] ?? [];
    if (!grow || !gap) return [];
    const next = scatter(piece.kind, piece.points.length);
    // Nothing grows in a pool, or just in front of one, that lies over its terrain.
    const pools = terrain.filter((other) => other.kind !== piece.kind && /water|swamp|lava/.test(other.kind));
    const dry = ([x, y]: Point) =>
      piece.kind === "cliffs" ||
      !pools.some((pool) => covers(pool, [x, y]) || covers(pool, [x - 0.3, y + 1]));
    return strewn(piece, gap, most)
      .filter(dry)
      .map((at) => {
        const [[x, y], chance, id] = [project(projection, at), next(), `${piece.kind} ${at}`];
        const scale = (0.9 + next() * 0.35) * (projection.rise ? 1 : 0.6);
        const node = (
          <g
            key={id}
            transform={`translate(${x} ${y + (projection.rise ? 0 : 0.35)}) scale(${scale})`}
            stroke={INK}
            stroke-width="0.04"
            pointer-events="none"
          >
            {grow(chance, land)}
          </g>
        );
        const box = { left: x - 0.8, right: x + 0.8, top: y - 1.8, bottom: y + 0.2 };
        return { id, kind: "scenery", at, half: [0.1, 0.1], box, node };
      });
  });
}
