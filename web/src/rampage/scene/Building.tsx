import { useMemo } from "preact/hooks";
import { type BuildingView, facetsOf, heightOf } from "./architecture";
import { Flame, Smoke } from "./Fire";
import { INK } from "./paint";
import { type Projection, project } from "./projection";
import type { Facet } from "./solids";

export function Facets({ facets }: { facets: Facet[] }) {
  return (
    <g stroke={INK} stroke-width="0.05">
      {facets.map(
        ({ d, fill, bare }, index) =>
          d && <path key={index} d={d} fill={fill} stroke={bare ? "none" : undefined} />,
      )}
    </g>
  );
}

interface Props {
  projection: Projection;
  building: BuildingView;
  storey: number;
  /** Those that are drawn, which fall behind the count while floors come down. */
  sections?: number;
}

/** Drawn about its own centre. */
export function Building({ projection, building, storey, sections = building.sections }: Props) {
  return useMemo(() => {
    const [width, depth] = building.size;
    const ruin = 1 - sections / building.max_sections;
    const top = heightOf(building, storey, sections);
    const on = (x: number, y: number) => project(projection, [x * width, y * depth, top]);
    const size = Math.min(width, depth, 3) * (0.32 + ruin * 0.25);
    return (
      <>
        <Facets facets={facetsOf(projection, building, storey, sections)} />
        {ruin > 0 && projection.rise > 0 && <Smoke at={on(0, 0.1)} size={size * 1.2} />}
        {ruin > 0 && <Flame at={on(-0.18, 0.05)} size={size} />}
        {ruin > 0.3 && <Flame at={on(0.22, -0.1)} size={size * 0.7} late />}
      </>
    );
  }, [projection, JSON.stringify(building), storey, sections]);
}
