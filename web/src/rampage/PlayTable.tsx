import "./overlays.css";
import { useMemo } from "preact/hooks";
import type { Point, RampageView } from "../api/types";
import type { Table } from "../table/useTable";
import { Battlefield, type BattlefieldProps } from "./Battlefield";
import { fieldOf, regionOf } from "./draft";
import { bearing, thing } from "./geometry";
import { Hinted } from "./Hinted";
import { press } from "./keys";
import { Intent, Reach } from "./Overlays";
import { Strikes } from "./Strikes";
import { Anchor } from "./scene/anchors";
import type { Plan } from "./usePlan";

// How near, in inches, a second press must be to confirm the first.
const SLACK = { mouse: 0.6, finger: 1.2 };

interface Props {
  table: Table;
  view: RampageView;
  plan: Plan | null;
  insets: BattlefieldProps["insets"];
  compact: boolean;
}

/** The table as something to play on. */
export function PlayTable({ table, view, plan, insets, compact }: Props) {
  const { turn } = table;
  const pointer = turn?.hint.shown?.pointer;
  const frame = useMemo(
    () => (plan ? worthSeeing(plan, view, compact) : []),
    [turn?.decision.number, compact],
  );
  const end = plan?.stance && plan.stance.at !== plan.figure.at ? [plan.stance.at] : [];
  return (
    <Battlefield
      {...{ view, insets, frame }}
      events={table.events}
      playing={table.playing}
      active={table.state.decision?.figure}
      targets={plan?.subject ? [plan.subject.id] : plan?.draft?.targets}
      reveal={end}
      label="The table. Arrow keys move the chosen spot, T points at a target, Enter confirms and P passes."
      pickable={plan?.heeds}
      onKeyDown={(event) => turn && plan && press(event, turn, plan, view)}
      onHover={(pick) => plan?.hover(pick && (pick.id ?? plan.figure.id) === plan.figure.id ? pick.at : null)}
      onPick={({ at, id, touch, element }) => {
        if (!plan || element.closest("[data-handle]")) return;
        const slack = touch ? SLACK.finger : SLACK.mouse;
        if (element.closest("[data-ghost]") && plan.stance) plan.point(plan.stance.at, null, slack);
        else plan.point(at, id, slack);
      }}
      onGrab={({ id, element }) => {
        const stance = plan?.stance;
        if (stance && element.closest("[data-handle]")) return (at) => plan.turnTo(bearing(stance.at, at));
        return plan && (id === plan.figure.id || element.closest("[data-ghost]"))
          ? (at) => plan.point(at, null)
          : null;
      }}
      ground={plan && <Reach plan={plan} view={view} />}
      over={
        <>
          {plan && <Intent plan={plan} view={view} compact={compact} />}
          {plan && pointer && <Hinted pointer={pointer} figure={plan.figure} view={view} />}
        </>
      }
    >
      {plan?.subject?.strikes && !compact && (
        <Anchor of={plan.subject.id} avoid={plan.figure.id} class="panel popup">
          <Strikes plan={plan} view={view} />
        </Anchor>
      )}
    </Battlefield>
  );
}

/** The ground that a decision is about: where the figure can go, and the figures that it can attack. */
function worthSeeing({ figure, paces, draft, offers }: Plan, view: RampageView, compact: boolean) {
  // A whole deployment zone would make a small screen's figures too small to see.
  if (compact && !figure.at && draft?.points.length) return draft.points;
  const going = paces[0] ?? (fieldOf(draft?.offer, "points") && draft?.offer);
  const within = (value: number) => Math.min(view.size, Math.max(0, value));
  const region = going ? regionOf(going, {}).flat() : [];
  const marks = offers
    .flatMap((offer) => fieldOf(offer, "targets")?.candidates ?? [])
    .filter(({ id, refusal }) => !refusal && (id.startsWith("m") || draft?.targets.includes(id)))
    .map(({ id }) => thing(view, id)?.at);
  return [figure.at, ...marks, ...region.map(([x, y]): Point => [within(x), within(y)])].filter(
    (at) => at != null,
  );
}
