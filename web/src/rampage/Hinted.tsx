import type { Figure, Point, RampageView, Schemas } from "../api/types";
import { line, thing, toward } from "./geometry";
import { Marks } from "./Marks";

interface Props {
  pointer: Schemas["Pointer"];
  figure: Figure;
  view: RampageView;
}

/** A hinted move: its path, where it ends and faces, and what it is aimed at. */
export function Hinted({ pointer: { targets, points, preview }, figure, view }: Props) {
  const { path, facing, marks } = preview;
  const end = path.at(-1) ?? figure.at ?? points.at(-1);
  if (!end) return null;
  const ring = (at: Point, radius: number) => <circle cx={at[0]} cy={-at[1]} r={radius} />;
  const tip = toward(end, facing ?? 0, figure.radius + 1.4);
  const aimedAt = targets.flatMap((id) => thing(view, id) ?? []);
  return (
    <>
      <Marks marks={marks.filter((mark) => mark.kind === "area")} />
      <g class="hinted">
        {ring(end, figure.radius + 0.2)}
        {path.length > 1 ? <path d={line(path)} /> : figure.at && points.map((at) => ring(at, 0.6))}
        {facing != null && (
          <path d={line([toward(tip, facing + 145, 0.9), tip, toward(tip, facing - 145, 0.9)])} />
        )}
        {aimedAt.map(({ id, at, radius }) => (
          <g key={id}>
            {ring(at, radius + 0.7)}
            <path d={line([end, at])} stroke-dasharray="0.1 0.7" />
          </g>
        ))}
      </g>
    </>
  );
}
