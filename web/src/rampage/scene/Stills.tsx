import { tableBox } from "./bodies";
import { backToFront } from "./depth";
import { Glows } from "./Fire";
import { type Ground, landOf } from "./land";
import { DIORAMA, PLAN, type Projection } from "./projection";
import { Standing, useFixtures } from "./Standing";
import { Tabletop } from "./Tabletop";

function Empty({ projection, ground }: { projection: Projection; ground: Ground }) {
  const land = landOf(ground);
  const bodies = backToFront(projection, useFixtures(projection, ground, land));
  return (
    <g stroke-linejoin="round">
      <Glows />
      <Tabletop {...{ projection, ground, land }} />
      <Standing bodies={bodies} />
    </g>
  );
}

export const MapPlan = ({ ground }: { ground: Ground }) => <Empty projection={PLAN} ground={ground} />;

export function MapStill({ ground, label }: { ground: Ground; label: string }) {
  const { left, top, right, bottom } = tableBox(DIORAMA, ground.size);
  return (
    <svg
      class="table-picture"
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      role="img"
      aria-label={label}
    >
      <Empty projection={DIORAMA} ground={ground} />
    </svg>
  );
}
