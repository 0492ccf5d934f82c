import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type BuildingView, storeyOf, styleOf } from "./architecture";
import { Building } from "./Building";
import { buildingBody } from "./bodies";
import type { Body } from "./depth";
import type { Ground, Land } from "./land";
import { INK } from "./paint";
import { type Projection, project } from "./projection";
import { growthsOf } from "./Terrain";

export type Drawn = Body & { node: ComponentChildren };

/** What stands on a map: its buildings, trees and crags. */
export function useFixtures(projection: Projection, ground: Ground, land: Land): Drawn[] {
  const growths = useMemo(
    () => growthsOf(projection, ground, land),
    [projection, land.name, land.snowy, JSON.stringify(ground.terrain)],
  );
  return useMemo(() => {
    const storey = storeyOf(ground.buildings);
    const buildings = ground.buildings
      .filter((building) => building.sections > 0)
      .map((building) => ({
        ...buildingBody(projection, building, storey),
        node: (
          <g transform={`translate(${project(projection, building.at)})`}>
            <Building {...{ projection, building, storey }} />
            {!projection.rise && <Outline building={building} storey={storey} />}
          </g>
        ),
      }));
    return [...buildings, ...growths];
  }, [growths, JSON.stringify(ground.buildings)]);
}

/** From above, a building is a bold outline, and its height is a number in its corner. */
function Outline({ building, storey }: { building: BuildingView; storey: number }) {
  const [width, height] = building.size;
  const outline = (inset: number) => ({
    x: inset - width / 2,
    y: inset - height / 2,
    width: Math.max(0, width - 2 * inset),
    height: Math.max(0, height - 2 * inset),
  });
  return (
    <>
      <rect {...outline(0.14)} fill="none" stroke={styleOf(building, storey).wall} stroke-width="0.2" />
      <rect {...outline(0.03)} fill="none" stroke={INK} stroke-width="0.12" />
      <g class="sections-left" transform={`translate(${width / 2 - 0.5} ${height / 2 - 0.5})`}>
        <circle r="0.48" />
        <text class="count" y="0.25">
          {building.sections}
        </text>
      </g>
    </>
  );
}

interface Props {
  bodies: Drawn[];
  faded?: { has(id: string): boolean };
  /** These fade less, as figures do. */
  targets?: readonly string[];
  /** The id of what a click would pick. */
  pointed?: string | null;
}

/** Bodies that are already in order. */
export function Standing({ bodies, faded, targets = [], pointed }: Props) {
  return (
    <g>
      {bodies.map(({ id, kind, node }) =>
        kind === "scenery" || kind === "spot" ? (
          node
        ) : (
          <g
            key={id}
            class={id === pointed ? `${kind} pointed` : kind}
            opacity={faded?.has(id) ? (kind === "figure" || targets.includes(id) ? 0.66 : 0.42) : undefined}
            data-id={id}
          >
            {node}
          </g>
        ),
      )}
    </g>
  );
}
