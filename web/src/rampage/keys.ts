import type { Point, RampageView } from "../api/types";
import type { Turn } from "../table/useTable";
import { fieldOf } from "./draft";
import { pointables, turned } from "./Fields";
import { ARROWS } from "./geometry";
import type { Plan } from "./usePlan";

export const KEYS = [
  ["Arrows", "Move the chosen spot by an inch, or a quarter with Shift; or choose among a target's attacks"],
  ["T", "Point at the next target, or the last with Shift"],
  ["A", "Choose the next action"],
  ["Q and E", "Turn left and right"],
  ["Enter", "Confirm"],
  ["P", "Pass"],
  ["Escape", "Start again"],
] as const;

const TURN = 15;

const after = <T>(list: T[], current: T | undefined, step: number) =>
  list.at(
    current !== undefined && list.includes(current)
      ? (list.indexOf(current) + step) % list.length
      : Math.min(0, step),
  );

/** Plays a key that was pressed on the table. */
export function press(event: KeyboardEvent, turn: Turn, plan: Plan, view: RampageView): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { draft, subject, stance } = plan;
  const [arrow, step] = [ARROWS[event.key], event.shiftKey ? -1 : 1];
  const actions: Record<string, () => void> = {
    // A key that is held down must not answer the next decision too.
    enter: () => event.repeat || plan.confirm(),
    p: () => event.repeat || (plan.guidance.passing && turn.play("pass")),
    escape: plan.startAgain,
    q: () => stance && plan.turnTo(turned(stance.facing, TURN)),
    e: () => stance && plan.turnTo(turned(stance.facing, -TURN)),
    t() {
      const current = subject?.id ?? (draft?.proposed ? undefined : draft?.targets.at(-1));
      const next = after(pointables(plan, view), current, step);
      if (next && next !== current) plan.point([0, 0], next);
    },
    a() {
      const next = after(
        plan.offers.filter((offer) => !offer.refusal),
        draft?.offer,
        step,
      );
      if (next) plan.choose(next);
    },
  };
  const action = arrow
    ? () => nudge(plan, view, arrow, event.shiftKey ? 0.25 : 1)
    : actions[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

function nudge(plan: Plan, view: RampageView, [east, north]: Point, inches: number): void {
  const { draft, figure, subject } = plan;
  if (subject?.strikes?.length) {
    const next = after(subject.strikes, subject.strike, east - north);
    if (next) plan.light(next);
    return;
  }
  const [x, y] = draft?.goal ?? draft?.points.at(-1) ?? figure.at ?? [view.size / 2, view.size / 2];
  const spot: Point = [x + east * inches, y + north * inches];
  if (draft?.points.length && !draft.goal && !fieldOf(draft.offer, "path"))
    plan.change({ ...draft, points: draft.points.with(-1, spot) });
  else plan.point(spot, null);
}
