import type { GameState, Schemas } from "../api/types";
import { groupName, spoken } from "../rampage/names";

type Path = (string | number)[];

function withValue(old: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(old)) return old.with(+key, withValue(old[+key], rest, value));
  const fields = old as Record<string, unknown>;
  return { ...fields, [key]: withValue(fields[key], rest, value) };
}

/** The view after each frame. Views share what has not changed. */
export function viewsOf(frames: Schemas["Frame"][]): GameState["view"][] {
  let view: unknown = {};
  return frames.map(({ changes }) => {
    for (const [path, value] of changes) view = withValue(view, path, value);
    return view as GameState["view"];
  });
}

/** A finished game of Monstropot has no more secrets, so its bottles show the surprises that they hid. */
export function revealed(view: GameState["view"], surprises: string[]): GameState["view"] {
  if (view.game !== "monstropot" || view.phase !== "play") return view;
  const marked = (bottle: string) => (surprises.includes(bottle) ? `${bottle}!` : bottle);
  return { ...view, bottles: view.bottles.map((own) => own.map(marked)) };
}

/** A move as the log tells it. */
export function inWords({ frames, events }: Schemas["Replay"], at: number, view: GameState["view"]): string {
  const frame = frames[at];
  if (!frame || frame.seat === null) return "";
  const own =
    view.game === "rampage"
      ? view.figures.filter((f) => f.seat === frame.seat && f.id === `m${f.monster}`)
      : [];
  const name = (own.length === 1 && own[0] ? groupName(own[0]) : view.names[frame.seat]) ?? "";
  if (frame.move === "pass") return `${name} passes.`;
  const [first] = events.slice(frames[at - 1]?.events, frame.events);
  return first ? spoken(first.text) : `${name} ${frame.move.startsWith("attack") ? "attacks" : "decides"}.`;
}
