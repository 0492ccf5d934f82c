import { useContext } from "preact/hooks";
import type { Figure, Point, RampageView } from "../../api/types";
import { counted } from "../../ui/words";
import { thing, toward } from "../geometry";
import { initialled, nameOf, shortName } from "../names";
import type { Pose } from "../spectacle/poses";
import { SceneContext } from "./anchors";
import { figureBody, sidestepOf } from "./bodies";
import { Caption } from "./Caption";
import { middleOf, toPixels } from "./camera";
import { mix } from "./motion";
import { type Box, boxRound, overlap, project } from "./projection";

const LETTER = 7.4; // pixels, at most, in the average letter of a label
const LONGEST = 22;
const clipped = (name: string) => (name.length > LONGEST ? `${name.slice(0, LONGEST - 1)}…` : name);

function statesOf(view: RampageView, figure: Figure): string {
  const borne = view.effects
    .filter((each) => each.figure === figure.id)
    .map((each) => each.name)
    .filter((name) => name.length <= 16);
  const states = [
    figure.prone && "Prone",
    figure.flying && "Flying",
    figure.role === "copy" && "Copy",
    ...borne,
  ];
  return [...new Set(states)].filter(Boolean).slice(0, 2).join(" · ");
}

interface Props {
  view: RampageView;
  posed: [Figure, Pose][];
  active: string | null | undefined;
  hovered: string | null;
}

/** The name, wounds and facing of each figure, and the name of whatever is pointed at. */
export function Nameplates({ view, posed, active, hovered }: Props) {
  const { projection, camera } = useContext(SceneContext);
  const taken: Box[] = [];
  const faces = posed.map(([figure, { at, z }]): [string, Box] => {
    const { left, top, right, bottom } = figureBody(projection, view, figure, [...at, z]).box;
    const corners: Point[] = [
      [mix(left, right, 0.15), top],
      [mix(left, right, 0.85), mix(top, bottom, 0.33)],
    ];
    return [figure.id, boxRound(corners.map((corner) => toPixels(camera, corner)))];
  });
  const plates = posed
    .toSorted(([, a], [, b]) => project(projection, a.at)[1] - project(projection, b.at)[1])
    .map(([figure, { at, facing, opacity }]) => {
      const grouped = shortName(figure) !== figure.label;
      const noticed = figure.id === active || figure.id === hovered;
      const minor = grouped && !noticed; // in a crowd, full plates would hide the figures
      const size = minor ? 0.75 : 1;
      const name = clipped(minor ? initialled(shortName(figure)) : shortName(figure));
      const states = minor ? "" : statesOf(view, figure);
      const width = name.length * LETTER + (minor ? 24 : 30);
      const [centre, y] = toPixels(camera, project(projection, at));
      let x = centre + sidestepOf(projection, view, figure) * camera.scale;
      let down = figure.radius * projection.squash * camera.scale + (minor ? 2 : 7);
      const box = () => ({
        left: x - (size * width) / 2,
        right: x + (size * width) / 2,
        top: y + down,
        bottom: y + down + (states ? 38 : 23 * size),
      });
      // It steps aside from the face of a figure in front.
      const face = faces.find(([id, other]) => id !== figure.id && overlap(other, box()))?.[1];
      if (face && !minor) x = x < middleOf(face)[0] ? face.left - width / 2 : face.right + width / 2;
      while (taken.some((other) => overlap(other, box()))) down += 4;
      taken.push(box());
      const [dx, dy] = project(projection, toward([0, 0], facing, 1));
      return (
        <Caption key={figure.id} {...{ at, width, down }} across={x - centre} height={0}>
          <g class={`caption seat-${figure.side}`} opacity={opacity} transform={`scale(${size})`}>
            <rect
              class={figure.id === active ? "plate acting" : "plate"}
              x={-width / 2}
              width={width}
              height="22"
              rx="5"
            />
            <path
              class="heading"
              d="M6 0-4-4.5-2 0-4 4.500z"
              transform={`translate(${9 - width / 2} 9) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
            />
            <text class="name" x="7" y="13">
              {name}
            </text>
            <rect
              class="health"
              x={3 - width / 2}
              y="16.5"
              width={((width - 6) * figure.wounds) / figure.max_wounds}
              height="3"
            />
            {states && (
              <text class="label states" y="35">
                {states}
              </text>
            )}
          </g>
        </Caption>
      );
    });
  return (
    <g pointer-events="none">
      {plates}
      {hovered && !view.figures.some(({ id }) => id === hovered) && <Sign view={view} id={hovered} />}
    </g>
  );
}

/** At the foot of a building or token that is pointed at. */
function Sign({ view, id }: { view: RampageView; id: string }) {
  const { projection, camera } = useContext(SceneContext);
  const [pointed, building] = [thing(view, id), view.buildings.find((each) => each.id === id)];
  if (!pointed) return null;
  const name = clipped(nameOf(view, id));
  const facts = building
    ? `${building.sections} of ${counted(building.max_sections, "section")}, Toughness ${building.toughness}`
    : "";
  const width = Math.max(name.length * LETTER, facts.length * LETTER * 0.82) + 18;
  return (
    <Caption
      at={pointed.at}
      width={width}
      height={0}
      down={pointed.radius * projection.squash * camera.scale + 6}
    >
      <g class="caption sign">
        <rect class="plate" x={-width / 2} width={width} height={facts ? 35 : 21} rx="5" />
        <text class="name" y="15">
          {name}
        </text>
        <text class="facts" y="29">
          {facts}
        </text>
      </g>
    </Caption>
  );
}
