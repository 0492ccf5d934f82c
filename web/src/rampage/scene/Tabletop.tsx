import { useId, useMemo } from "preact/hooks";
import type { Point } from "../../api/types";
import { line } from "../geometry";
import { type BuildingView, heightOf, storeyOf } from "./architecture";
import { Facets } from "./Building";
import { type Ground, isRubble, type Land } from "./land";
import { Parks } from "./Parks";
import { dayNight, INK, lit, oneOf, oval, scatter, times } from "./paint";
import { onGround, type Projection, polygon } from "./projection";
import { block, type Facet, inset, level, plotAt } from "./solids";
import { along, covers, junctions, type Street, streetsOf } from "./streets";
import { Heap, Patch, Rim } from "./Terrain";

export const THICKNESS = 1.5;

interface Props {
  projection: Projection;
  ground: Ground;
  land: Land;
}

/** Everything that lies flat: the board, its streets and terrain, shadows and rubble. */
export function Tabletop({ projection, ground, land }: Props) {
  const { size, buildings, terrain } = ground;
  const clip = useId();
  const natural = terrain.filter((piece) => !isRubble(piece));
  const layout = JSON.stringify([size, buildings.map(({ at, size }) => [at, size]), natural, land]);
  const [town, traffic] = useMemo(() => {
    const streets = streetsOf(size, buildings, natural, land.name === "town" ? 2.9 : 12);
    return [
      <g key="town">
        <Town {...{ size, buildings, streets, land }} />
        {land.name === "town" && !land.snowy && (
          <Parks ground={{ size, buildings, terrain: natural }} streets={streets} />
        )}
      </g>,
      land.name === "town" && <Facets key="cars" facets={cars(projection, streets, ground)} />,
    ];
  }, [layout, projection]);
  return useMemo(() => {
    const storey = storeyOf(buildings);
    return (
      <g>
        {projection.rise > 0 && land.name !== "sky" && <Edges {...{ projection, size, land }} />}
        <g transform={onGround(projection)}>
          <clipPath id={clip}>
            <rect y={-size} width={size} height={size} />
          </clipPath>
          <g clip-path={`url(#${clip})`}>
            {town}
            {buildings.map(({ id, at: [x, y], size: [width, depth], sections }) =>
              sections ? null : (
                <ellipse key={id} cx={x} cy={-y} rx={width * 1.2} ry={depth * 1.2} fill="url(#scorch)" />
              ),
            )}
            {terrain.map((piece, index) => (
              <Rim key={index} piece={piece} />
            ))}
            {terrain.map((piece, index) => (
              <Patch key={index} {...{ piece, index }} />
            ))}
            <path
              d={buildings.map((each) => shadow(each, storey)).join("")}
              fill={dayNight("#2b1b4d47", "#05031455")}
              pointer-events="none"
            />
          </g>
          <rect
            y={-size}
            width={size}
            height={size}
            fill="none"
            stroke={land.name === "sky" ? "#fff9" : INK}
            stroke-width="0.09"
          />
        </g>
        <g pointer-events="none">
          {traffic}
          {terrain.filter(isRubble).map((piece) => (
            <Heap
              key={`${piece.points}`}
              {...{ projection, piece, storey }}
              of={buildings.find(({ at }) => `${at}` === `${piece.points}`)}
            />
          ))}
        </g>
      </g>
    );
  }, [town, JSON.stringify([terrain, buildings.map((each) => each.sections)])]);
}

/** The cut sides of the board, with the strata under the town. */
function Edges({ projection, size, land }: { projection: Projection; size: number; land: Land }) {
  const plot = plotAt(size / 2, size / 2, size);
  const stratum = (from: number, to: number, colour: string) =>
    block(projection, plot, -to, -from, colour).slice(0, 2);
  const next = scatter(size);
  const stones = times(size * 2, (index) => {
    const [far, z, long] = [next() * (size - 0.6), -0.45 - next() * 0.5, 0.2 + next() * 0.3];
    const on = (inches: number, up: number) =>
      index % 2 ? ([inches, 0, up] as const) : ([size, inches, up] as const);
    return polygon(
      projection,
      on(far, z),
      on(far + long / 2, z + 0.09),
      on(far + long, z),
      on(far + long / 2, z - 0.08),
    );
  });
  return (
    <>
      <path d={level(projection, inset(plot, -0.9), -THICKNESS - 0.5)} fill="#0a051440" />
      <Facets
        facets={[
          ...stratum(1.1, THICKNESS, "#4d3a38"),
          ...stratum(0.22, 1.1, "#8a5f43"),
          ...stratum(0, 0.22, land.patch),
          { d: stones.join(""), fill: "#0003", bare: true },
        ]}
      />
    </>
  );
}

function shadow(building: BuildingView, storey: number): string {
  if (!building.sections) return "";
  const { west, south, east, north } = plotAt(...building.at, ...building.size);
  const [dx, dy] = [heightOf(building, storey) * 0.6, heightOf(building, storey) * 0.16];
  return `${line([
    [west, south],
    [east, south],
    [east + dx, south + dy],
    [east + dx, north + dy],
    [west + dx, north + dy],
    [west, north],
  ])}z`;
}

interface TownProps {
  size: number;
  buildings: BuildingView[];
  streets: Street[];
  land: Land;
}

function Town({ size, buildings, streets, land }: TownProps) {
  const next = scatter(size, buildings.length);
  const anywhere = (): Point => [next() * size, -next() * size];
  const patches = times(size, () => oval(...anywhere(), 0.8 + next() * 2.2, 0.6 + next() * 1.4));
  const tufts = times(
    size * 5,
    () => `M${anywhere().map((inches) => inches.toFixed(1))}l.08-.2.080.2.080-.16`,
  );
  const lots = (out: number) =>
    buildings
      .map(
        ({ at: [x, y], size: [w, h] }) =>
          `M${x - w / 2 - out} ${-y - h / 2 - out}h${w + 2 * out}v${h + 2 * out}h${-w - 2 * out}z`,
      )
      .join("");
  const tarmac = (out: number) =>
    streets
      .map((street) => {
        const half = street.width / 2 + out;
        const [[west, south], [east, north]] = [
          along(street, street.from - half, -half),
          along(street, street.to + half, half),
        ];
        return `M${west} ${-south}H${east}V${-north}H${west}z`;
      })
      .join("");
  const paint = { lanes: "", crossings: "", lamps: "" };
  for (const street of streets) {
    const met = junctions(street, streets);
    const room = (inches: number) =>
      Math.min(...met.map((other) => Math.abs(other.across - inches) - other.width / 2));
    for (let inches = street.from + 0.3; inches < street.to - 0.5; inches += 0.9)
      if (room(inches + 0.22) > 0.75)
        paint.lanes += line([along(street, inches), along(street, inches + 0.45)]);
    for (const other of met) {
      for (const side of [-1, 1]) {
        const inches = other.across + side * (other.width / 2 + 0.25);
        if (inches > street.from && inches < street.to)
          paint.crossings += line([
            along(street, inches, 0.1 - street.width / 2),
            along(street, inches, street.width / 2 - 0.1),
          ]);
      }
      if (street.axis) paint.lamps += oval(street.across, -other.across, street.width * 0.8);
    }
  }
  const grid = times(
    Math.ceil(size / 6) - 1,
    (index) => `M${(index + 1) * 6} 0V${-size}M0 ${-(index + 1) * 6}H${size}`,
  );
  return (
    <g pointer-events="none" fill="none">
      <rect
        y={-size}
        width={size}
        height={size}
        fill={lit(land.soil)}
        fill-opacity={land.name === "sky" ? 0.55 : 1}
      />
      <path d={patches.join("")} fill={lit(land.patch)} fill-opacity={land.name === "sky" ? 0.4 : 1} />
      {land.name !== "sky" && <path d={tufts.join("")} stroke={lit(land.patch, 0.8)} stroke-width="0.05" />}
      <path d={grid.join("")} stroke={dayNight("#0001", "#fff1")} stroke-width="0.05" />
      <path d={lots(0.85)} fill={lit(land.paving, 0.94)} />
      {land.name === "town" && <path d={tarmac(0.26)} fill={lit(land.paving)} />}
      <path d={tarmac(0)} fill={lit(land.road)} />
      <path d={lots(0.14)} fill={lit(land.paving, 0.8)} />
      {land.name === "town" && (
        <>
          <path d={paint.lamps} fill={dayNight("#0000", "#ffd98a1c")} />
          <path d={paint.lanes} stroke={lit("#f6d97a")} stroke-width="0.06" />
          <path d={paint.crossings} stroke={lit("#e9e6e0")} stroke-width="0.3" stroke-dasharray="0.1 0.1" />
        </>
      )}
    </g>
  );
}

const PAINTWORK = ["#e5483a", "#ffc93c", "#f4f1ea", "#3d86d8", "#41b39a"];

/** Abandoned cars, which give the monsters their scale. All of one colour share their elements. */
function cars(projection: Projection, streets: Street[], { size, terrain }: Ground): Facet[] {
  const next = scatter(size, "cars");
  const merged = new Map<string, string>();
  for (const street of streets)
    for (let inches = street.from + 1 + next() * 4; inches < street.to - 1; inches += 1.5 + next() * 7) {
      const [x, y] = along(street, inches, (next() < 0.5 ? -0.26 : 0.26) * street.width);
      const [colour, bus] = [oneOf(PAINTWORK, next()), next() < 0.12];
      if (terrain.some((piece) => !isRubble(piece) && covers(piece, [x, y]))) continue;
      const shape = (long: number, wide: number) =>
        street.axis ? plotAt(x, y, wide, long) : plotAt(x, y, long, wide);
      const body = block(projection, shape(bus ? 0.85 : 0.5, 0.24), 0.02, bus ? 0.24 : 0.13, colour);
      const cabin = bus ? [] : block(projection, shape(0.28, 0.2), 0.13, 0.22, "#33405c");
      [...body, ...cabin].forEach(({ d, fill }, index) => {
        const key = `${index} ${index === 5 ? lit(colour, 1.1) : fill}`;
        merged.set(key, (merged.get(key) ?? "") + d);
      });
    }
  return [...merged].sort().map(([key, d]) => ({ d, fill: key.slice(2), bare: true }));
}
