import type { Field, Offer, Point } from "../api/types";

/** A move that is being put together by pointing. It knows the kinds of field, and no rule. */
export interface Draft {
  offer: Offer;
  targets: string[];
  /** The page chose the target, so the player's first choice takes its place. */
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

/** With what can be filled in for the player: the first enemy that can be hit, or a suggested spot. */
export function begin(offer: Offer, enemies: string[]): Draft {
  const suggestion = fieldOf(offer, "points")?.suggestion;
  const blank: Draft = {
    offer,
    targets: [],
    proposed: false,
    points: suggestion ? [suggestion] : [],
    goal: null,
    choices: {},
    facing: null,
  };
  const field = fieldOf(offer, "targets");
  const legal = field?.least ? field.candidates.filter((candidate) => !candidate.refusal) : [];
  const first =
    legal.find((candidate) => enemies.includes(candidate.id)) ?? (legal.length === 1 ? legal[0] : null);
  return first ? { ...withTarget(blank, first.id), proposed: true } : blank;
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
  return most ? { ...draft, points: [...draft.points, point].slice(-most) } : draft;
}

/** What is still to be pointed at, in words. */
export function missing({ offer, targets, points, goal, choices }: Draft): string | null {
  for (const field of offer.fields) {
    if (field.kind === "targets" && targets.length < field.least) return "Choose a target.";
    if (field.kind === "points" && points.length < field.least) return "Click a spot on the table.";
    // Given a target, the server proposes a path to it.
    if (field.kind === "path" && !goal && !points.length && !targets.length) return "Click where to go.";
    if (field.kind === "direction" && !(field.key in choices)) return "Click the table to point the way.";
  }
  return null;
}

const written = (point: Point) => point.map((axis) => +axis.toFixed(2)).join(",");

/** The move without its facing. A path with no fixed corner leaves the way to the server. */
export function spelt({ offer, targets, points, goal, choices }: Draft): string {
  const end = goal ? [...(points.length ? [] : ["to"]), written(goal)] : [];
  const keyed = Object.entries(choices).map(([key, value]) => `${key}=${value}`);
  return [offer.verb, ...targets, ...points.map(written), ...end, ...keyed].join(" ");
}

export function faced(move: string, facing: number): string {
  return move === "face" ? `face ${facing}` : `${move} face ${facing}`;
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
