import type { Figure as FigureView, Point, RampageView } from "../../api/types";
import { alongPath, type Beat } from "../spectacle/beat";
import { type Pose, poseOf } from "../spectacle/poses";
import { storeyOf } from "./architecture";
import { Building } from "./Building";
import { altitudeOf, buildingBody, figureBody } from "./bodies";
import { Figure } from "./Figure";
import { pulse, smooth, span } from "./motion";
import { type Projection, project } from "./projection";
import type { Drawn } from "./Standing";
import { tokenBody } from "./Tokens";

export const posedFigures = (view: RampageView, beat: Beat | null) =>
  view.figures.flatMap((figure): [FigureView, Pose][] => {
    const pose = poseOf(view, figure, beat);
    return pose ? [[figure, pose]] : [];
  });

/** Everything that stands on the table at one instant: the fixtures, and what moves among them. */
export function castOf(
  projection: Projection,
  view: RampageView,
  fixtures: Drawn[],
  posed: [FigureView, Pose][],
  beat: Beat | null,
  active?: string | null,
): Drawn[] {
  const figures = posed.map(([figure, pose]) => ({
    ...figureBody(projection, view, figure, [...pose.at, pose.z]),
    node: <Figure {...{ projection, view, figure, pose }} active={figure.id === active} />,
  }));
  // A ball that is carried is drawn in its carrier's hand.
  const carried = view.effects.some(({ rule }) => rule === "ball-carrier");
  const tokens = view.tokens
    .filter(({ rule }) => !(carried && rule === "ball"))
    .map((token) => {
      const path = beat && pathOf(beat, token.id);
      if (!beat || !path) return tokenBody(projection, view, token, token.at);
      return tokenBody(
        projection,
        view,
        token,
        alongPath(path, smooth(beat.t)).at,
        token.rule === "ball" ? 3 * pulse(beat.t) : 0,
      );
    });
  const struck = beat && shaken(projection, beat);
  return [
    ...fixtures.filter(({ id }) => id !== struck?.id),
    ...(struck ? [struck] : []),
    ...tokens,
    ...figures,
  ];
}

function pathOf({ event, view, before }: Beat, id: string): Point[] | undefined {
  if ((event.type !== "token" && event.type !== "ball") || event.target !== id) return undefined;
  return (
    event.path ??
    [before, view].flatMap(({ tokens }) => tokens.filter((each) => each.id === id).map(({ at }) => at))
  );
}

/** The building that is being hit, as it rocks, sheds floors or comes down. */
function shaken(projection: Projection, { event, t, view, events }: Beat): Drawn | null {
  const building = view.buildings.find(({ id }) => "target" in event && id === event.target);
  if (!building) return null;
  const blow = events.findLast((each) => each.type === "wound" && each.target === building.id);
  const lost = blow?.type === "wound" ? blow.wounds : 0;
  let [sections, shake] = [building.sections, 0];
  // The last sections stand until the collapse, which is an event of its own.
  if (event.type === "wound")
    [sections, shake] = [sections + lost * (sections ? 1 - span(t, 0.05, 0.5) ** 2 : 1), 1 - t];
  else if (event.type === "demolished")
    [sections, shake] = [Math.min(lost, building.max_sections - 0.01) * (1 - span(t, 0.1, 0.75) ** 2), 1];
  else if (event.type === "crash") shake = 1 - t;
  else if (event.type === "to-hit" && event.passed) shake = pulse(t, 0.45, 1);
  if (!shake || sections <= 0) return null;
  const storey = storeyOf(view.buildings);
  const lean = event.type === "demolished" ? 9 * span(t, 0.1, 0.8) : 0;
  return {
    ...buildingBody(projection, { ...building, sections }, storey),
    node: (
      <g
        transform={`translate(${project(projection, building.at)}) skewX(${Math.sin(t * 60) * 2.5 * shake - lean})`}
      >
        <Building {...{ projection, building, storey }} sections={Math.ceil(sections * 6) / 6} />
      </g>
    ),
  };
}

/** Where things are drawn once the event is over. One that it removes is where it was `before`. */
export function boxesOf(projection: Projection, view: RampageView, before: RampageView) {
  const find = (from: RampageView, id: string) => {
    const [figure, building, token] = [
      from.figures.find((each) => each.id === id),
      from.buildings.find((each) => each.id === id),
      from.tokens.find((each) => each.id === id),
    ];
    if (figure?.at) return figureBody(projection, from, figure, [...figure.at, altitudeOf(from, figure)]).box;
    if (building)
      return buildingBody(
        projection,
        { ...building, sections: building.sections || building.max_sections },
        storeyOf(from.buildings),
      ).box;
    return token && tokenBody(projection, from, token, token.at).box;
  };
  return (id: string) => find(view, id) ?? find(before, id);
}
