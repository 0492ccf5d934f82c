import type { Field, Offer, Point, Schemas } from "../api/types";

/** A move that is being put together by pointing. It knows the kinds of field, and no rule. */
export interface Draft {
  offer: Offer;
  targets: string[];
  /** The server chose the targets or spots, so the player's first choice takes their place. */
  proposed: boolean;
  /** Spots for things; for a path, the corners that are fixed so far. */
  points: Point[];
  goal: Point | null;
  choices: Record<string, string>;
  /** Null until the player turns the figure. */
  facing: number | null;
}

export function fieldOf<K extends Field["kind"]>(offer: Offer | undefined, kind: K) {
  return offer?.fields.find((field): field is Extract<Field, { kind: K }> => field.kind === kind);
}

/** With whatever the server fills in for the player. */
export function begin(offer: Offer, opening: Partial<Schemas["Opening"]> = {}): Draft {
  const { targets = [], points = [], choices = {} } = opening;
  const suggestion = fieldOf(offer, "points")?.suggestion;
  return {
    offer,
    targets,
    proposed: targets.length + points.length > 0,
    points: suggestion ? [suggestion] : points,
    goal: null,
    choices,
    facing: null,
  };
}

export function withTarget(draft: Draft, id: string): Draft {
  const field = fieldOf(draft.offer, "targets");
  if (!field) return draft;
  const earlier = draft.proposed ? [] : draft.targets;
  const dropped = earlier.includes(id) && field.most > 1 && !field.repeats;
  const targets = dropped ? earlier.filter((other) => other !== id) : [...earlier, id].slice(-field.most);
  const needed = field.candidates.find((candidate) => candidate.id === id)?.choices;
  return { ...draft, targets, proposed: false, choices: { ...draft.choices, ...needed } };
}

export function withPoint(draft: Draft, point: Point): Draft {
  if (fieldOf(draft.offer, "path")) return { ...draft, goal: point };
  const most = fieldOf(draft.offer, "points")?.most;
  const earlier = draft.proposed && !draft.targets.length ? [] : draft.points;
  return most ? { ...draft, points: [...earlier, point].slice(-most), proposed: false } : draft;
}

/** What is still to be pointed at, in words. */
export function missing({ offer, targets, points, goal, choices, facing }: Draft): string | null {
  for (const field of offer.fields) {
    if (field.kind === "targets" && targets.length < field.least) return "Choose a target.";
    if (field.kind === "points" && points.length < field.least) return "Pick a spot on the table.";
    // Given a target, the server proposes a path to it.
    if (field.kind === "path" && !goal && !points.length && !targets.length)
      return "Pick a spot to go to, or a target.";
    if (field.kind === "facing" && field.required && facing === null) return "Point the way to face.";
    if (field.kind === "direction" && !(field.key in choices)) return "Point the way on the table.";
  }
  return null;
}

const written = (point: Point) => point.map((axis) => +axis.toFixed(2)).join(",");

/** A path with no fixed corner leaves the way to the server, and so does a move with no facing. */
export function spelt({ offer, targets, points, goal, choices, facing }: Draft): string {
  const end = goal ? [...(points.length ? [] : ["to"]), written(goal)] : [];
  const keyed = Object.entries(choices).map(([key, value]) => `${key}=${value}`);
  const turn = facing === null ? [] : offer.verb === "face" ? [facing] : ["face", facing];
  return [offer.verb, ...targets, ...points.map(written), ...end, ...keyed, ...turn].join(" ");
}

/** Where a path or point may go, given the other choices. */
export function regionOf(offer: Offer, choices: Draft["choices"]): Point[][] {
  const defaults = offer.fields.flatMap((field) =>
    field.kind === "choice" ? [[field.key, field.values[0]?.[0]]] : [],
  );
  const chosen = { ...Object.fromEntries(defaults), ...choices };
  const path = fieldOf(offer, "path");
  const variant = path?.variants.find((each) =>
    Object.entries(each.choices).every(([key, value]) => chosen[key] === value),
  );
  return (variant ?? path ?? fieldOf(offer, "points"))?.region ?? [];
}
