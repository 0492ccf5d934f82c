import { myMaps } from "../api/routes";
import { loadChoices } from "../workshop/bench";

/** All that a set-up can be made from: the library's things and the visitor's own. */
export async function loadStock() {
  const [bench, maps] = await Promise.all([loadChoices(), myMaps.list()]);
  return { ...bench, maps };
}

export type Stock = Awaited<ReturnType<typeof loadStock>>;
