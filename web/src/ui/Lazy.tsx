import type { ComponentType } from "preact";
import { Waiting } from "./Notice";
import { useLoaded } from "./requests";

interface Props {
  what: string;
  load(): Promise<{ default: ComponentType<{ route: string[] }> }>;
  route: string[];
}

/** Pages whose code is fetched only when they are opened. */
export function Lazy({ what, load, route }: Props) {
  const { data, error } = useLoaded(load);
  return data ? <data.default route={route} /> : <Waiting what={what} error={error} />;
}
