import type { GameEvent, Point, RampageView } from "../../api/types";
import type { Playing } from "../../table/playback";
import { distance } from "../geometry";
import { mix } from "../scene/motion";

export type Use = Extract<GameEvent, { type: "use" }>;

/** One instant of an event that is being played out. */
export interface Beat {
  event: GameEvent;
  /** From 0 to 1. */
  t: number;
  view: RampageView;
  before: RampageView;
  ahead: GameEvent[];
  /** The log, which ends with the event. */
  events: GameEvent[];
}

export function beatOf(
  playing: Playing | null,
  t: number,
  view: RampageView,
  events: GameEvent[],
): Beat | null {
  if (!playing) return null;
  const { event, before, ahead } = playing;
  return { event, t, view, before: before.game === "rampage" ? before : view, ahead, events };
}

/** The latest use in this turn that fits. */
export function lastUse({ events }: Beat, fits: (use: Use) => boolean): Use | undefined {
  const found = events.findLast(
    (each) => each.type === "turn" || each.type === "round" || (each.type === "use" && fits(each)),
  );
  return found?.type === "use" ? found : undefined;
}

/** The point that is a share of the way along a path, the next corner, and the inches gone. */
export function alongPath(path: readonly Point[], share: number): { at: Point; next: Point; gone: number } {
  const legs = path.slice(1).map((to, index) => [path[index] as Point, to] as const);
  const gone = share * legs.reduce((sum, leg) => sum + distance(...leg), 0);
  let left = gone;
  for (const [from, to] of legs) {
    const length = distance(from, to);
    if (left < length) return { at: between(from, to, left / length), next: to, gone };
    left -= length;
  }
  const end = path.at(-1) ?? [0, 0];
  return { at: end, next: end, gone };
}

export const between = (a: Point, b: Point, t: number): Point => [mix(a[0], b[0], t), mix(a[1], b[1], t)];
