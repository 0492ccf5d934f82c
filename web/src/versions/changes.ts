import { capital } from "../ui/words";

type Table = Record<string, unknown>;

/** One value that two versions disagree about. A list counts as one value. */
export interface Change {
  path: string[];
  before: unknown;
  after: unknown;
}

const LONGEST = 90;
export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isEmpty = (value: unknown) =>
  value === undefined || value === null || value === "" || (Array.isArray(value) && !value.length);

/** The server leaves out empty values and orders keys its own way, and neither is a change. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, inner) => {
    if (isEmpty(inner)) return undefined;
    return isTable(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner;
  });

export function changes(before: unknown, after: unknown, path: string[] = []): Change[] {
  const [old, next] = [before ?? {}, after ?? {}];
  if (isTable(old) && isTable(next)) {
    return Object.keys({ ...old, ...next }).flatMap((key) => changes(old[key], next[key], [...path, key]));
  }
  return canonical(before) === canonical(after) ? [] : [{ path, before, after }];
}

export const same = (one: unknown, other: unknown) => !changes(one, other).length;

export function valueAt(table: unknown, path: string[]): unknown {
  return path.reduce((inner, key) => (isTable(inner) ? inner[key] : undefined), table);
}

/** The table with one value set, or for undefined, taken out along with any table that this empties. */
export function withValue(table: Table, [key = "", ...rest]: string[], value: unknown): Table {
  const { [key]: old, ...others } = table;
  const next = rest.length ? withValue(isTable(old) ? old : {}, rest, value) : value;
  return next === undefined || (isTable(next) && !Object.keys(next).length)
    ? others
    : { ...table, [key]: next };
}

/** Both sides' changes to `base`, or null if they disagree about a value. */
export function combined<T>(base: T, mine: T, theirs: T): T | null {
  let both = theirs as Table;
  for (const { path, before, after } of changes(base, mine)) {
    const there = valueAt(theirs, path);
    if (!same(there, before) && !same(there, after)) return null;
    both = withValue(both, path, after);
  }
  return both as T;
}

export const labelOf = (path: string[]) => capital(spaced(path.join(", ")));

export function inWords({ path, before, after }: Change): string {
  const label = labelOf(path);
  if (!Array.isArray(before) && !Array.isArray(after)) return `${label}: ${shown(before)} → ${shown(after)}`;
  const [old, next] = [listed(before), listed(after)];
  const [lost, gained] = [without(old, next).map(nameOf), without(next, old).map(nameOf)];
  const altered = without(gained, without(gained, lost));
  const parts = Object.entries({
    added: without(gained, lost),
    removed: without(lost, gained),
    changed: altered,
  })
    .filter(([, names]) => names.length)
    .map(([verb, names]) => `${verb} ${counts(names)}`);
  return `${label}: ${parts.join("; ") || "in another order"}`;
}

const spaced = (text: string) => text.replace(/[_-]/g, " ");
const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function shown(value: unknown): string {
  if (isEmpty(value)) return "not set";
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value !== "string") return JSON.stringify(value);
  return `“${value.length > LONGEST ? `${value.slice(0, LONGEST / 2)}…${value.slice(-LONGEST / 2)}` : value}”`;
}

function without<T>(things: T[], others: T[]): T[] {
  const left = others.map(canonical);
  return things.filter((thing) => {
    const at = left.indexOf(canonical(thing));
    return at < 0 || !left.splice(at, 1);
  });
}

function nameOf(thing: unknown): string {
  if (!isTable(thing)) return shown(thing);
  const slug = thing.enhancement ?? thing.kind ?? (thing.sections ? "building" : "entry");
  return `${thing.name || spaced(`${slug}`).replace(/\b\w/g, capital)}`;
}

function counts(names: string[]): string {
  return [...new Set(names)]
    .map((name) => [name, names.filter((other) => other === name).length] as const)
    .map(([name, count]) => (count > 1 ? `${name} ×${count}` : name))
    .join(", ");
}
