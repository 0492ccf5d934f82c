import type { Figure, GameEvent, RampageView, Schemas } from "../../api/types";
import { capital, counted } from "../../ui/words";
import { groupName, nameOf, spoken } from "../names";

/** A finished battle: its log, the view after each move, and the count of events by then. */
export interface Battle {
  events: GameEvent[];
  views: RampageView[];
  counts: number[];
  result: Schemas["Result"];
}

export interface Moment {
  /** Of its event in the log. */
  index: number;
  /** The move that it came of. */
  move: number;
  round: number;
  title: string;
}

const list = new Intl.ListFormat("en-GB");

/** The first figure of each monster. */
export const leadersOf = (view: RampageView) => view.figures.filter((each) => each.id === `m${each.monster}`);

export const winnersOf = (view: RampageView, winners: number[]) =>
  leadersOf(view).filter(({ seat }) => winners.includes(seat));

export const isDestroyed = (view: RampageView, { monster }: Figure) =>
  !view.figures.some((each) => each.monster === monster && each.wounds > 0 && each.role !== "copy");

export function damageOf({ buildings }: RampageView) {
  const total = (key: "sections" | "max_sections") => buildings.reduce((sum, each) => sum + each[key], 0);
  const lost = total("max_sections") - total("sections");
  const floorSpace = buildings.reduce(
    (sum, { size, sections, max_sections, landmark }) =>
      sum + size[0] * size[1] * (max_sections - sections) * (landmark ? 3 : 1),
    0,
  );
  return {
    flattened: buildings.filter(({ sections }) => !sections).length,
    damaged: buildings.filter(({ sections, max_sections }) => sections && sections < max_sections).length,
    lost,
    share: lost / (total("max_sections") || 1),
    // Only for the story: no rule puts a price on a building.
    bill: floorSpace * 9e6,
  };
}

export function headlineOf(view: RampageView, { events, result }: Pick<Battle, "events" | "result">): string {
  const winners = winnersOf(view, result.winners);
  const losers = leadersOf(view).filter((each) => !winners.includes(each));
  const { flattened, share } = damageOf(view);
  if (new Set(winners.map(({ side }) => side)).size !== 1) {
    if (leadersOf(view).every((each) => isDestroyed(view, each))) return "Titans fall together!";
    return flattened ? "No winner in the ruins!" : "Monsters fight to a standstill!";
  }
  const who =
    winners.length > 2
      ? `${groupName(winners[0] as Figure)} and allies`
      : list.format(winners.map(groupName));
  const does = (verb: string, plural = verb.replace(/s\b/, "")) =>
    `${who} ${winners.length > 1 ? plural : verb}`;
  const [loser] = losers;
  const whom = loser && losers.length === 1 ? groupName(loser) : "all comers";
  if (
    events.some(({ type }) => type === "concede") &&
    !losers.every((each) => events.some((event) => event.type === "destroyed" && event.figure === each.id))
  )
    return `${does("puts")} ${whom} to flight!`;
  if (view.zones.length && events.some(({ type }) => type === "goal")) return `${does("lifts")} the cup!`;
  if (winners.every(({ good }) => good))
    return `${does("saves")} ${share > 0.4 ? "what is left" : "the city"}!`;
  if (losers.every((each) => isDestroyed(view, each)))
    return `${does(["topples", "flattens", "fells"][events.length % 3] as string)} ${whom}!`;
  if (share > 0.5) return `${does("levels")} the city!`;
  return flattened ? `${does("rules")} the ruins!` : `${does("outlasts")} ${whom}!`;
}

/** How much of a story an event is, and its title. */
function newsIn(
  view: RampageView,
  events: GameEvent[],
  index: number,
): [worth: number, title: string] | null {
  const event = events[index] as GameEvent;
  const name = (id: string) => nameOf(view, id);
  const culprit = (id: string) => {
    const blow = events.slice(0, index).findLast((each) => each.type === "wound" && each.target === id);
    return blow?.type === "wound" && blow.by && blow.by !== id ? name(blow.by) : null;
  };
  const midSentence = (id: string) => spoken(view.buildings.find((each) => each.id === id)?.name) || name(id);
  switch (event.type) {
    case "destroyed": {
      const [by, figure] = [culprit(event.figure), view.figures.find(({ id }) => id === event.figure)];
      const alone = view.figures.every(
        (each) => each === figure || each.monster !== figure?.monster || each.role === "copy",
      );
      return [alone ? 100 : 40, by ? `${by} fells ${name(event.figure)}` : `${name(event.figure)} falls`];
    }
    case "goal":
      return [80, `${name(event.figure)} scores`];
    case "demolished": {
      const [by, building] = [culprit(event.target), view.buildings.find(({ id }) => id === event.target)];
      return [
        building?.landmark ? 90 : 34 + 2 * (building?.max_sections ?? 0),
        by ? `${by} brings down ${midSentence(event.target)}` : `${name(event.target)} comes down`,
      ];
    }
    case "crash":
      return [
        44,
        event.target?.match(/^[bm]\d/)
          ? `${name(event.figure)} is smashed into ${midSentence(event.target)}`
          : spoken(event.text).replace(/\.$/, ""),
      ];
    case "explosion":
      return event.marks
        ? [20, `${name(event.figure)} drops a bomb`]
        : [85, `${name(event.figure)} explodes`];
    case "clash":
      return [50, `${name(event.figure)} wins a clash of blasts`];
    case "infected":
      return [30, `${name(event.figure)} is infected`];
    case "wound": {
      const living = view.figures.some(({ id }) => id === event.target);
      const loss = `${name(event.target)} loses ${counted(event.wounds, living ? "wound" : "section")}`;
      return [
        event.wounds * (living ? 13 : 6),
        `${loss} to ${event.by && event.by !== event.target ? name(event.by) : spoken(event.cause)}`,
      ];
    }
    case "knockdown":
      return [10, `${name(event.figure)} is floored`];
    case "to-hit":
      return [
        2,
        `${name(event.figure ?? "")} ${event.passed ? "hits" : "misses"} ${midSentence(event.target)}`,
      ];
    case "move":
      return [1, `${name(event.figure)} is on the move`];
    default:
      return null;
  }
}

/** The three biggest, in the order that they happened. Each is of another move, and a second of a kind counts less. */
export function momentsOf({ events, views, counts }: Battle): Moment[] {
  const view = views.at(-1) as RampageView;
  let round = 0;
  let candidates = events.flatMap((event, index) => {
    if (event.type === "round") round = event.round;
    const [worth, title] = newsIn(view, events, index) ?? [];
    const move = counts.findIndex((count) => count > index);
    return worth && title && move >= 0
      ? { index, move, round, title: capital(title), worth, type: event.type }
      : [];
  });
  const chosen: Moment[] = [];
  while (chosen.length < 3) {
    const [best] = candidates.toSorted((a, b) => b.worth - a.worth);
    if (!best) break;
    chosen.push(best);
    candidates = candidates
      .filter(({ move }) => move !== best.move)
      .map((each) => (each.type === best.type ? { ...each, worth: each.worth * 0.6 } : each));
  }
  return chosen.sort((a, b) => a.index - b.index);
}

/** The story's opening lines. */
export function reportOf(view: RampageView): string {
  const { flattened, damaged } = damageOf(view);
  const fallen = view.buildings
    .filter(({ sections }) => !sections)
    .sort((a, b) => b.max_sections - a.max_sections);
  const fought = `${list.format(leadersOf(view).map(groupName))} fought ${view.round ? `for ${counted(view.round, "round")}` : "not at all"}.`;
  if (!view.buildings.length) return `${fought} Mercifully, nobody lives there.`;
  if (!flattened)
    return `${fought} ${damaged ? `Every building still stands, though ${damaged} will need more than paint.` : "Not a window was broken."}`;
  const named = fallen.slice(0, 3).map(({ name }) => spoken(name));
  const others = flattened > 3 ? [counted(flattened - 3, "more building")] : [];
  return `${fought} ${capital(list.format([...named, ...others]))} ${flattened > 1 ? "are" : "is"} no more.`;
}
