import type { Figure, RampageView } from "../../api/types";
import type { Beat } from "../spectacle/beat";
import { Happening } from "../spectacle/Happening";
import type { Pose } from "../spectacle/poses";
import { tableBox } from "./bodies";
import { middleOf } from "./camera";
import { castOf } from "./cast";
import { climatesOf } from "./climate";
import { backToFront, hiding } from "./depth";
import { Glows } from "./Fire";
import { type Ground, landOf } from "./land";
import { type Box, DIORAMA, onGround, overlap, PLAN, type Projection } from "./projection";
import { Backdrop, Wash } from "./Sky";
import { Standing, useFixtures } from "./Standing";
import { Tabletop } from "./Tabletop";
import { Areas, Canopies } from "./Tokens";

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

interface Props {
  view: RampageView;
  posed: [Figure, Pose][];
  beat: Beat | null;
  /** What must be in the picture, or else the whole table. */
  subject: Box | null;
  /** Its width over its height. */
  aspect: number;
  /** With none, it is only an ornament. */
  label?: string;
}

/** One instant of a battle, as a picture that needs no style sheet. */
export function BattleStill({ view, posed, beat, subject, aspect, label }: Props) {
  const projection = DIORAMA;
  const [climates, table] = [climatesOf(view), tableBox(projection, view.size)];
  const land = landOf(view, climates);
  const box = subject ?? table;
  const width = Math.max(box.right - box.left, (box.bottom - box.top) * aspect);
  const [height, [across, down]] = [width / aspect, middleOf(box)];
  const [x, y] = [across - width / 2, down - height / 2];
  const near = { left: x - 3, top: y - 1, right: x + width + 3, bottom: y + height + 3 };
  const cast = castOf(projection, view, useFixtures(projection, view, land), posed, beat);
  const bodies = backToFront(
    projection,
    cast.filter((body) => overlap(body.box, near)),
  );
  return (
    <svg
      class="still"
      viewBox={`${x} ${y} ${width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      stroke-linejoin="round"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Glows />
      <Backdrop {...{ land, x, y, width, height }} climate={climates[0]?.[1]} />
      <Tabletop {...{ projection, land }} ground={view} />
      <Wash {...{ climates, table }} />
      <g transform={onGround(projection)}>
        <Areas view={view} />
      </g>
      <Standing bodies={bodies} faded={hiding(bodies, [])} />
      <Canopies {...{ projection, view }} />
      {beat && <Happening {...{ projection, beat }} />}
    </svg>
  );
}
