import type { Rules } from "../api/types";

const isTable = (value: unknown): value is Rules =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function overridden(rules: Rules, path: string[]): unknown {
  return path.reduce<unknown>((table, key) => (isTable(table) ? table[key] : undefined), rules);
}

/** The rules with one value set, or for undefined, taken out along with any table that this empties. */
export function override(rules: Rules, [key = "", ...rest]: string[], value: unknown): Rules {
  const { [key]: old, ...others } = rules;
  const next = rest.length ? override(isTable(old) ? old : {}, rest, value) : value;
  return next === undefined || (isTable(next) && !Object.keys(next).length)
    ? others
    : { ...rules, [key]: next };
}

export function merged(under: Rules, over: Rules): Rules {
  const both = Object.entries(over).map(([key, value]) => {
    const old = under[key];
    return [key, isTable(old) && isTable(value) ? merged(old, value) : value];
  });
  return { ...under, ...Object.fromEntries(both) };
}
