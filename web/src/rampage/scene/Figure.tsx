import { useMemo } from "preact/hooks";
import type { Figure as FigureView, RampageView } from "../../api/types";
import { looksOfFigure } from "../../art/looks";
import { Monster } from "../../art/Monster";
import { toward } from "../geometry";
import { Base } from "../Marks";
import type { Pose } from "../spectacle/poses";
import { Afflictions } from "./Afflictions";
import { SWALLOWED, sidestepOf, statureOf } from "./bodies";
import { INK, SEAT_COLOURS } from "./paint";
import { onGround, type Projection, project } from "./projection";

interface Props {
  projection: Projection;
  view: RampageView;
  figure: FigureView;
  pose: Pose;
  active?: boolean;
}

export function Figure({ projection, view, figure, pose, active }: Props) {
  const borne = view.effects.filter((each) => each.figure === figure.id).map((each) => each.rule);
  const looks = looksOfFigure(view, figure);
  const swollen = view.figures.some(({ inside }) => inside === figure.id);
  const sidestep = sidestepOf(projection, view, figure);
  return useMemo(() => {
    const { at, z, facing, looking, lean, spin, fallen, stretch, opacity, flash, lunge, ...bearing } = pose;
    const { radius, inside } = figure;
    const colour = SEAT_COLOURS[figure.side];
    const [across, down] = project(projection, toward([0, 0], looking, 1));
    const scale = (statureOf(projection, figure) / 100) * (inside ? SWALLOWED : 1);
    const [x, y] = project(projection, [...lunge, z]);
    const faint = figure.role === "copy" || borne.some((rule) => /invisib|camouflage|scattered/.test(rule));
    const body = [
      `translate(${x} ${y + (projection.rise ? 0.12 : scale * 42 * (1 - fallen))})`,
      `scale(${(across < 0 ? -scale : scale) * (swollen ? 1.25 : 1)} ${scale * stretch})`,
      `translate(${36 * fallen} ${-14 * fallen}) rotate(${lean * (1 - fallen) - 84 * fallen})`,
      `translate(0 -48) rotate(${spin})`,
    ];
    const wings = figure.flying && bearing.flap === undefined;
    return (
      <g transform={`translate(${project(projection, at)})`} opacity={opacity}>
        {!inside && (
          <g transform={onGround(projection)}>
            <ellipse
              cx={radius * 0.7}
              rx={radius * 1.9}
              ry={radius * 1.1}
              fill="#1b1030"
              fill-opacity=".28"
              pointer-events="none"
            />
            {active && <circle class="active" r={radius + 0.28} />}
            <Base {...{ radius, facing, colour }} arc={view.front_arc} />
          </g>
        )}
        {figure.flying && (
          <path d={`M0 0V${y}`} stroke={colour} stroke-width="0.14" stroke-dasharray=".2 .16" />
        )}
        <g class="sidestep" transform={`translate(${sidestep})`}>
          <g transform={body.join(" ")} opacity={faint ? 0.62 : 1} class={flash ? "flash" : undefined}>
            {inside && <circle r="64" fill="#fff6" stroke={colour ?? INK} stroke-width="6" />}
            <Afflictions rules={borne}>
              <g class={wings ? "soaring" : "breathing"}>
                <Monster looks={looks} {...bearing} away={projection.rise > 0 && down < -0.5 && !fallen} />
              </g>
            </Afflictions>
          </g>
        </g>
      </g>
    );
  }, [
    projection,
    active,
    swollen,
    sidestep,
    JSON.stringify([pose, looks, borne, figure.radius, figure.inside, figure.flying, figure.side]),
  ]);
}
