import type { GameEvent, Point, RampageView } from "../../api/types";
import { toward } from "../geometry";
import { tableBox } from "./bodies";
import type { Shot } from "./camera";
import { type Box, boxRound, cornersOf, type Projection, project } from "./projection";

/** The ground that an event covers, and the ids of those in it. */
function involved(event: GameEvent): [Point[], (string | null | undefined)[]] {
  const marks = ("marks" in event && event.marks) || [];
  const spots = [
    ...(("path" in event && event.path) || []),
    ...marks.flatMap(({ at, to, radius }) =>
      to ? [at] : [0, 90, 180, 270].map((turn) => toward(at, turn, radius)),
    ),
  ];
  const ids = ["figure" in event ? event.figure : null, "target" in event ? event.target : null];
  return [spots, [...ids, ...(event.type === "use" ? event.targets : [])]];
}

/** Rolls that every monster makes, which would swing the camera to and fro. */
const ROUTINE = ["initiative", "power", "heal", "order", "round", "phase", "experience", "absorb"];

interface Moment {
  view: RampageView;
  event: GameEvent | undefined;
  active: string | null | undefined;
  frame: readonly Point[];
  /** Events are being played out, one move after another. */
  lively: boolean;
}

/** What the camera should show: the event that is being played out, or else the figure that must decide. */
export function shotOf(
  projection: Projection,
  boxOf: (id: string) => Box | undefined,
  moment: Moment,
): Shot | null {
  const { view, event, active, frame, lively } = moment;
  const table = tableBox(projection, view.size);
  if (!view.round) {
    const zone = frame.map((at) => project(projection, at));
    return { subject: zone.length ? boxRound(zone, 3) : table, setting: table };
  }
  if (event && (ROUTINE.includes(event.type) || (event.type === "military" && event.passed))) return null;
  if (!event && lively && !frame.length) return null;
  const [spots, ids] = event ? involved(event) : [frame, [active]];
  const corners = (ids: (string | null | undefined)[]) =>
    ids.flatMap((id) => (id && boxOf(id)) || []).flatMap(cornersOf);
  const headroom = event?.type === "move" ? [0, 5] : [0];
  const onTable = (inches: number) => Math.max(0, Math.min(view.size, inches));
  const subject = [
    ...corners(ids),
    ...spots.flatMap(([x, y]) => headroom.map((z) => project(projection, [onTable(x), onTable(y), z]))),
  ];
  const goal = view.mission?.goals[0];
  const zone = goal && view.zones.find(({ side }) => side === 0);
  const aim = [
    ...corners(goal?.subjects ?? []),
    ...(zone?.points ?? []).map((at) => project(projection, at)),
  ];
  // A mission opens with its main goal in sight.
  if (!event && view.round === 1 && view.phase === "movement" && subject.length) subject.push(...aim);
  const everyone = [...corners(view.figures.map(({ id }) => id)), ...aim];
  if (!subject.length)
    return event || !everyone.length ? null : { subject: boxRound(everyone), setting: boxRound(everyone, 3) };
  if (event && !["move", "use", "to-hit", "explosion", "token"].includes(event.type))
    return { subject: boxRound(subject, 0.3) };
  const near = cornersOf(boxRound(subject, event ? 2.5 : 1));
  return {
    subject: boxRound(subject, event ? 1 : 0.3),
    setting: boxRound(event?.type === "use" || event?.type === "to-hit" ? near : [...near, ...everyone], 1),
  };
}
