import { myRules } from "../api/routes";
import type { Rules } from "../api/types";
import { same } from "../versions/changes";
import { putInForce } from "./inForce";

/** Puts someone else's rules in force, keeping them as house rules unless they are known already. */
export async function adopt(set: Rules): Promise<void> {
  if (set.extends && same(set, { name: set.name, extends: set.extends })) return putInForce(`${set.extends}`);
  const known = (await myRules.list()).find(({ body }) => same({ ...body, name: set.name }, set));
  await putInForce((known ?? (await myRules.add(set))[0])?.id ?? "");
}
