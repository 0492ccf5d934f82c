import type { Rules } from "../api/types";
import { isTable } from "../versions/changes";

export function merged(under: Rules, over: Rules): Rules {
  const both = Object.entries(over).map(([key, value]) => {
    const old = under[key];
    return [key, isTable(old) && isTable(value) ? merged(old, value) : value];
  });
  return { ...under, ...Object.fromEntries(both) };
}
