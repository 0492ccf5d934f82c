import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Point } from "../../api/types";
import { storeyOf } from "./architecture";
import { Building } from "./Building";
import { buildingBody } from "./bodies";
import type { Body } from "./depth";
import type { Ground, Land } from "./land";
import { type Projection, project } from "./projection";
import { growthsOf } from "./Terrain";

export type Drawn = Body & { node: ComponentChildren };

/** What stands on a map: its buildings, trees and crags. */
export function useFixtures(projection: Projection, ground: Ground, land: Land): Drawn[] {
  const growths = useMemo(
    () => growthsOf(projection, ground, land),
    [projection, land.name, JSON.stringify(ground.terrain)],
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
            {!projection.rise && (
              <Sections count={building.sections} at={[building.size[0] / 2, building.size[1] / 2]} />
            )}
          </g>
        ),
      }));
    return [...buildings, ...growths];
  }, [growths, JSON.stringify(ground.buildings)]);
}

/** From above, a building's height is a number in its corner. */
function Sections({ count, at: [x, y] }: { count: number; at: Point }) {
  return (
    <g class="sections" transform={`translate(${x - 0.5} ${y - 0.5})`}>
      <circle r="0.48" />
      <text class="count" y="0.25">
        {count}
      </text>
    </g>
  );
}

/** Bodies that are already in order. */
export function Standing({ bodies, faded }: { bodies: Drawn[]; faded?: { has(id: string): boolean } }) {
  return (
    <g>
      {bodies.map(({ id, kind, node }) =>
        kind === "scenery" || kind === "spot" ? (
          node
        ) : (
          <g key={id} class={kind} opacity={faded?.has(id) ? 0.42 : undefined} data-id={id}>
            {node}
          </g>
        ),
      )}
    </g>
  );
}
