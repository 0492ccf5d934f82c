import { useMemo } from "preact/hooks";
import type { Figure as FigureView, RampageView } from "../../api/types";
import { looksOfFigure } from "../../art/looks";
import { Monster } from "../../art/Monster";
import { toward } from "../geometry";
import { Base } from "../Marks";
import { statureOf } from "./bodies";
import { onGround, type Projection, project, type Spot } from "./projection";

export const SEAT_COLOURS = [
  "#d3352b",
  "#2670d6",
  "#23853f",
  "#e0a800",
  "#8e4fd0",
  "#e0701a",
  "#0e8f93",
  "#d6529b",
];

interface Props {
  projection: Projection;
  view: RampageView;
  figure: FigureView;
  spot: Spot;
  active: boolean;
}

export function Figure({ projection, view, figure, spot: [x, y, z = 0], active }: Props) {
  const { radius, facing } = figure;
  const looks = useMemo(() => looksOfFigure(view, figure), [figure.id]);
  const mirror = project(projection, toward([0, 0], facing, 1))[0] < 0 ? -1 : 1;
  const scale = (statureOf(projection, figure) / 100) * (figure.inside ? 0.45 : 1);
  return (
    <g transform={`translate(${project(projection, [x, y])})`}>
      <g transform={onGround(projection)}>
        {active && <circle class="active" r={radius + 0.25} />}
        <Base radius={radius} facing={facing} arc={view.front_arc} colour={SEAT_COLOURS[figure.side]} />
      </g>
      <g
        transform={`translate(0 ${-z * projection.rise}) scale(${mirror * scale} ${scale}) rotate(${figure.prone ? -80 : 0}) translate(0 -40)`}
      >
        <Monster looks={looks} />
      </g>
    </g>
  );
}
