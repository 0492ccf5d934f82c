import type { Point } from "../../api/types";
import { length } from "../../ui/units";
import { distance, line } from "../geometry";
import { Upright } from "./anchors";

const ICONS = {
  Tape: "M2 13 13 2l5 5L7 18zM6 9l2 2m1-5 2 2m1-5 2 2",
  "Plan view": "M3 3h14v14H3zM3 10h14M10 3v14",
  "Whole table": "M2 7V2h5m6 0h5v5m0 6v5h-5m-6 0H2v-5",
  "Follow the action": "M2 6h11v9H2zm11 4 5-3v7l-5-3",
  "Zoom in": "M10 4v12M4 10h12",
  "Zoom out": "M4 10h12",
};

export function Tool({
  name,
  pressed,
  onClick,
}: {
  name: keyof typeof ICONS;
  pressed?: boolean;
  onClick(): void;
}) {
  return (
    <button type="button" aria-label={name} title={name} aria-pressed={pressed} onClick={onClick}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}

export function Tape({ ends: [start, end = start] }: { ends: Point[] }) {
  if (!start || !end) return null;
  return (
    <g pointer-events="none">
      <path class="tape edge" d={line([start, end])} />
      <path class="tape" d={line([start, end])} />
      <Upright at={end}>
        <text class="label chance" y="-14">
          {length(distance(start, end))}
        </text>
      </Upright>
    </g>
  );
}
