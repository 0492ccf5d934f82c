import "./overlays.css";
import type { Point, RampageView } from "../api/types";
import type { Table } from "../table/useTable";
import { Battlefield } from "./Battlefield";
import { fieldOf } from "./draft";
import { ARROWS, bearing } from "./geometry";
import { Hinted } from "./Hinted";
import { Intent, Reach } from "./Overlays";
import type { Plan } from "./usePlan";

interface Props {
  table: Table;
  view: RampageView;
  plan: Plan | null;
}

export function PlayTable({ table, view, plan }: Props) {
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
  return (
    <Battlefield
      view={view}
      events={table.events}
      playing={table.playing}
      active={table.state.decision?.figure}
      targets={plan?.draft?.targets}
      label="The table. Arrow keys move the chosen spot, and Enter confirms."
      onKeyDown={pressed}
      pickable={(id) =>
        fieldOf(plan?.draft?.offer, "targets")?.candidates.some((each) => each.id === id) ?? true
      }
      onPick={({ at, id }) => plan?.point(at, id)}
      onGrab={({ id, element }) => {
        const stance = plan?.stance;
        if (stance && element.closest("[data-handle]")) return (at) => plan.turnTo(bearing(stance.at, at));
        return plan && id === plan.figure.id ? (at) => plan.point(at, null) : null;
      }}
      ground={plan && <Reach plan={plan} />}
      over={
        <>
          {plan && <Intent plan={plan} view={view} />}
          {plan && pointer && <Hinted pointer={pointer} figure={plan.figure} view={view} />}
        </>
      }
    />
  );
}
