import { useContext } from "preact/hooks";
import type { RampageView } from "../../api/types";
import { middle } from "../geometry";
import { SceneContext } from "./anchors";
import { Caption } from "./Caption";
import { toPixels } from "./camera";
import { boxRound, cornersOf, overlap, project } from "./projection";

// In pixels.
const [LETTER, LINE, NAMEPLATE] = [8.2, 15, 36];
const SHIFTS = [0, 50, -50, 100, -100, 160, -160];

/** Breaks words into short lines. */
const wrapped = (text: string) => text.match(/\S.{0,17}(?=\s|$)|\S{18}/g) ?? [];

/** The names of zones and areas. Each moves aside for the figures that stand there. */
export function ZoneNames({ view }: { view: RampageView }) {
  const { projection, camera, boxOf } = useContext(SceneContext);
  const notes = [
    ...view.zones.map(({ name, points }) => ({ at: middle(points), name, down: 0 })),
    ...[...view.in_force, ...view.effects].flatMap(({ at, radius, name, figure }) =>
      at && radius && !figure ? { at, name, down: LINE } : [],
    ),
  ];
  if (!notes.length) return null;
  const figures = view.figures
    .flatMap(({ id }) => boxOf(id) ?? [])
    .map((box) => boxRound(cornersOf(box).map((corner) => toPixels(camera, corner))))
    .map((box) => ({ ...box, bottom: box.bottom + NAMEPLATE }));
  return (
    <g pointer-events="none">
      {notes.map(({ at, name, down }, index) => {
        const lines = wrapped(name);
        const width = Math.max(...lines.map((each) => each.length)) * LETTER + 8;
        const [x, y] = toPixels(camera, project(projection, at));
        const covered = (shift: number) => {
          const [left, top] = [x + shift - width / 2, y + down - LINE];
          const box = { left, top, right: left + width, bottom: top + lines.length * LINE };
          return figures.reduce((sum, figure) => sum + overlap(figure, box), 0);
        };
        const across = SHIFTS.reduce((best, shift) => (covered(shift) < covered(best) ? shift : best));
        return (
          <Caption key={index} {...{ at, down, across, width }} height={LINE}>
            <text class="label note">
              {lines.map((words, row) => (
                <tspan key={row} x="0" y={row * LINE}>{`${words} `}</tspan>
              ))}
            </text>
          </Caption>
        );
      })}
    </g>
  );
}
