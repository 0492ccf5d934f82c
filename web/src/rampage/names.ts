import type { Figure, RampageView } from "../api/types";
import { inUnits } from "../ui/units";
import { capital } from "../ui/words";

const QUARTERS = "Corn Harbour Union Grand Canal Market Castle Abbey Station Crown Mill".split(" ");
const KINDS =
  "Exchange Hotel Bank Works Tower Theatre Library Depot Arcade Hall Brewery Museum Mansions".split(" ");

/** The lists' lengths share no factor, so 143 buildings have a name each before any needs a number. */
function buildingName(index: number): string {
  const lap = Math.floor(index / (QUARTERS.length * KINDS.length));
  return `the ${QUARTERS[index % QUARTERS.length]} ${KINDS[index % KINDS.length]}${lap ? ` ${lap + 1}` : ""}`;
}

/** A sentence of the server's as the page says it. Ids are for those who type their moves. */
export function spoken(text: string | null | undefined): string {
  return inUnits(text)
    .replace(/\b([bB])uilding b(\d+)\b/g, (_, initial, index) =>
      initial === "B" ? capital(buildingName(+index)) : buildingName(+index),
    )
    .replace(/(?<=\w) t\d{1,3}\b/g, "");
}

/** Of a figure, a building or a token. */
export function nameOf(view: RampageView, id: string): string {
  const figure = view.figures.find((each) => each.id === id);
  const other = [...view.buildings, ...view.tokens].find((each) => each.id === id);
  return figure?.label ?? capital(spoken(other?.name ?? id));
}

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
