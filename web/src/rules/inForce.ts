import { useEffect, useReducer } from "preact/hooks";
import { rulesApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { useLoaded } from "../ui/requests";

const otherTabs = new BroadcastChannel("monstertable.rules");
const listeners = new Set<() => void>();
let asking: Promise<Schemas["InForce"]> | undefined;

/** The visitor's choice of rules. Its `rules` go in every set-up and request that takes some. */
export function rulesInForce(): Promise<Schemas["InForce"]> {
  asking ??= rulesApi.inForce().finally(() => {
    asking = undefined;
  });
  return asking;
}

function reload() {
  asking = undefined;
  for (const listener of listeners) listener();
}
otherTabs.addEventListener("message", reload);

/** To be called once the choice, or a set of house rules, has changed on the server. */
export function rulesChanged(): void {
  reload();
  otherTabs.postMessage("changed");
}

export const putInForce = (choice: string) => rulesApi.choose(choice).then(rulesChanged);

/** As `useLoaded`, and loads again whenever the rules in force change, in any tab. */
export function useUnderRules<T>(load: () => Promise<T>, key: string | number = "") {
  const [edition, advance] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    listeners.add(advance);
    return () => listeners.delete(advance);
  }, []);
  return useLoaded(load, `${edition} ${key}`);
}
