import type { Figure, RampageView } from "../api/types";

const NAMESAKE = /^ \(\d+\)/;

/** The figures of one monster: itself, or its members, units and copies. */
export const groupOf = (view: RampageView, figure: Figure) =>
  view.figures.filter((each) => each.monster === figure.monster);

/** What tells a figure from the rest of its group: "2" in a swarm, "Tank 2" in a force. */
export function shortName({ name, label }: Pick<Figure, "name" | "label">): string {
  const rest = label.startsWith(name) ? label.slice(name.length).replace(NAMESAKE, "") : "";
  return rest.replace(/[()]/g, "").trim() || label;
}

/** The name of the whole group, with the number that tells namesakes apart. */
export function groupName(figure: Pick<Figure, "name" | "label">): string {
  return figure.name + (figure.label.slice(figure.name.length).match(NAMESAKE) ?? "");
}

/** Short enough for a crowd of small bases: "Tank 2" is "T2". */
export const initialled = (name: string) => name.replace(/([a-z])[a-z]* ?/gi, "$1");
