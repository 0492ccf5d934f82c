import { useState } from "preact/hooks";
import type { Point, RampageView } from "../api/types";
import type { Table } from "../table/useTable";
import { length } from "../ui/units";
import { Figures } from "./Figures";
import { ARROWS, bearing, distance, line, thing } from "./geometry";
import { Happening } from "./Happening";
import { Hinted } from "./Hinted";
import { Effects, Intent, Reach } from "./Overlays";
import { Scenery } from "./Scenery";
import type { Plan } from "./usePlan";
import { useViewport } from "./useViewport";

interface Props {
  table: Table;
  view: RampageView;
  plan: Plan | null;
}

export function Battlefield({ table, view, plan }: Props) {
  const [tape, setTape] = useState<Point[] | null>(null);
  const idOf = (element: Element) => element.closest("[data-id]")?.getAttribute("data-id") ?? null;
  const { zoom, zoomBy, svgProps } = useViewport(view.size, {
    tap(at, target) {
      if (tape) setTape(tape.length === 1 ? [...tape, at] : [at]);
      else plan?.point(at, idOf(target));
    },
    grab(from, target) {
      const stance = plan?.stance;
      if (tape) return (at) => setTape([from, at]);
      if (stance && target.closest("[data-handle]")) return (at) => plan.turnTo(bearing(stance.at, at));
      return plan && idOf(target) === plan.figure.id ? (at) => plan.point(at, null) : null;
    },
  });

  // Arrow keys nudge the spot that was last pointed at, an inch at a time; Enter confirms.
  function pressed(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!plan || !(step || event.key === "Enter")) return;
    event.preventDefault();
    if (!step) return plan.move && table.turn?.play(plan.move);
    const { draft, figure } = plan;
    const [x, y] = draft?.goal ?? draft?.points.at(-1) ?? figure.at ?? [view.size / 2, view.size / 2];
    const inches = event.shiftKey ? 0.25 : 1;
    const spot: Point = [x + step[0] * inches, y + step[1] * inches];
    if (draft?.points.length && !draft.goal) plan.change({ ...draft, points: draft.points.with(-1, spot) });
    else plan.point(spot, null);
  }

  const pointer = table.turn?.hint.shown?.pointer;
  const [start, end] = tape ?? [];
  return (
    <div class="field-frame">
      <svg
        class="board battlefield"
        role="application"
        aria-label="The table. Arrow keys move the chosen spot, and Enter confirms."
        tabindex={0}
        onKeyDown={pressed}
        {...svgProps}
      >
        <clipPath id="table-top">
          <rect y={-view.size} width={view.size} height={view.size} />
        </clipPath>
        <Scenery {...view} />
        {plan && <Reach plan={plan} />}
        <Effects view={view} />
        <Figures view={view} active={thing(view, table.state.decision?.figure)?.id} playing={table.playing} />
        {plan && <Intent plan={plan} view={view} />}
        {plan && pointer && <Hinted pointer={pointer} figure={plan.figure} view={view} />}
        {table.playing && <Happening key={table.events.length} event={table.playing.event} view={view} />}
        {start && (
          <g pointer-events="none">
            <path class="tape" d={line([start, end ?? start])} />
            <text class="label chance" x={(end ?? start)[0]} y={-(end ?? start)[1] - 0.7}>
              {length(distance(start, end ?? start))}
            </text>
          </g>
        )}
      </svg>
      <div class="row tools">
        <button
          type="button"
          class="small"
          aria-pressed={tape !== null}
          onClick={() => setTape(tape ? null : [])}
        >
          Tape
        </button>
        <button type="button" class="small" aria-label="Zoom in" onClick={() => zoomBy(1.5)}>
          +
        </button>
        <button
          type="button"
          class="small"
          aria-label="Zoom out"
          disabled={zoom === 1}
          onClick={() => zoomBy(1 / 1.5)}
        >
          −
        </button>
      </div>
    </div>
  );
}
