import type { GameState, Schemas } from "../api/types";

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
