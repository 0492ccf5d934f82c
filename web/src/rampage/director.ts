import type { Figure, GameEvent, RampageView } from "../api/types";
import type { Director } from "../table/playback";
import { bearing, distance } from "./geometry";

type Kind = GameEvent["type"];

const DURATIONS: Partial<Record<Kind, number>> = {
  round: 900,
  initiative: 0,
  order: 0,
  power: 330,
  heal: 0,
  turn: 450,
  phase: 250,
  face: 250,
  use: 950,
  "to-hit": 1050,
  absorb: 480,
  distance: 450,
  count: 450,
  direction: 0,
  wound: 850,
  demolished: 1400,
  explosion: 1000,
  destroyed: 1800,
  goal: 1800,
  infected: 1300,
  experience: 0,
  result: 0,
};

function duration(event: GameEvent): number {
  if (event.type === "military") return event.passed ? 0 : 1400;
  if (event.type === "mission") return event.state === "met" || event.state === "failed" ? 1900 : 0;
  if (event.type === "status" && !event.figure) return 1300;
  if (event.type !== "move") return DURATIONS[event.type] ?? 650;
  const inches = event.path.reduce((sum, at, index) => sum + distance(event.path[index - 1] ?? at, at), 0);
  return event.forced ? 800 : Math.min(1500, 400 + inches * 95);
}

const subjectOf = (event: GameEvent) =>
  event.type === "wound" ? event.target : "figure" in event ? event.figure : null;

/** What an event says of its own figure. */
function changeTo(event: GameEvent): Partial<Figure> {
  switch (event.type) {
    case "move":
    case "place": {
      const [at, before] = ("path" in event ? event.path : []).toReversed();
      const walked = event.type === "move" && !event.forced && before && at;
      return walked ? { at, facing: bearing(before, at) } : { at };
    }
    case "knockdown":
      return { prone: true, flying: false };
    case "stand":
      return { prone: false };
    case "destroyed":
    case "vanish":
      return { at: null, wounds: 0 };
    case "wound":
    case "healed":
      return event.left === undefined ? {} : { wounds: event.left };
    default:
      return {};
  }
}

const STANCE: Kind[] = ["move", "place", "face", "status", "knockdown"];
const POOL: Kind[] = ["power", "use", "bid", "energy", "drained"];
const SCORING: Kind[] = ["wound", "goal"];
const PROGRESS: Kind[] = ["mission", "round", "move", "demolished", "infected", ...SCORING];

/**
 * Keeps the table and the cards in step with the log. A value comes from the event if that carries it. If not, it
 * comes from the server's next view, at the last event that could have changed it.
 */
function during(view: RampageView, event: GameEvent, next: RampageView, ahead: GameEvent[]): RampageView {
  const subject = subjectOf(event);
  const monsterOf = (id: string | null | undefined) => next.figures.find((each) => each.id === id)?.monster;
  const scorer = (each: GameEvent) => monsterOf(each.type === "wound" ? each.by : subjectOf(each));
  const settles = (kinds: Kind[], concerns: (each: GameEvent) => boolean) =>
    kinds.includes(event.type) &&
    concerns(event) &&
    !ahead.some((each) => kinds.includes(each.type) && concerns(each));

  function power({ monster, role, power }: Figure, final: Figure): number {
    if (role === "copy" || monsterOf(subject) !== monster) return power;
    if (event.type === "power") return event.power ?? power;
    if (settles(POOL, (each) => monsterOf(subjectOf(each)) === monster)) return final.power;
    return event.type === "use" ? Math.max(0, power - event.energy) : power;
  }

  // A copy, or a member that splits off, is new to the table.
  const arrivals = next.figures.slice(view.figures.length).map((each) => ({ ...each, at: null }));
  const figures = [...view.figures, ...arrivals].map((figure, index) => {
    const final = next.figures[index] ?? figure;
    const { facing, flying, inside, radius } = final;
    return {
      ...figure,
      ...(figure.id === subject && changeTo(event)),
      ...(final.at &&
        settles(STANCE, (each) => subjectOf(each) === figure.id) && { facing, flying, inside, radius }),
      power: power(figure, final),
      score: settles(SCORING, (each) => scorer(each) === figure.monster) ? final.score : figure.score,
    };
  });
  const left = event.type === "wound" ? event.left : undefined;
  return {
    ...view,
    ...clock(event, monsterOf(subject)),
    ...scenery(view, event, next),
    figures,
    scores: settles(SCORING, () => true) ? next.scores : view.scores,
    ...(view.mission && settles(PROGRESS, () => true) && { mission: next.mission, zones: next.zones }),
    buildings: view.buildings.map((b) => (b.id === subject ? { ...b, sections: left ?? b.sections } : b)),
  };
}

function clock(event: GameEvent, monster: number | undefined): Partial<RampageView> {
  switch (event.type) {
    case "round":
      return { round: event.round, phase: "start", turn: null };
    case "order":
      return { order: event.order };
    case "turn":
      return { turn: monster, phase: "movement" };
    case "phase":
      return { turn: monster ?? null, phase: event.phase };
    default:
      return {};
  }
}

/** The rubble, tokens and lasting effects that an event is about, as they are in the next view. */
function scenery(view: RampageView, event: GameEvent, next: RampageView): Partial<RampageView> {
  const renewed = <T>(now: T[], then: T[], about: (each: T) => boolean) => [
    ...now.filter((each) => !about(each)),
    ...then.filter(about),
  ];
  const under =
    (wanted: (building: RampageView["buildings"][0]) => boolean) => (piece: RampageView["terrain"][0]) =>
      view.buildings.some((building) => wanted(building) && `${building.at}` === `${piece.points}`);
  const passedOn = (slug: string) =>
    renewed(view.effects, next.effects, ({ rule }) => rule === slug).filter(
      ({ rule, figure }) => rule !== slug || figure === subjectOf(event),
    );
  switch (event.type) {
    case "demolished":
      return {
        terrain: renewed(
          view.terrain,
          next.terrain,
          under(({ id }) => id === event.target),
        ),
      };
    case "terrain":
      return {
        terrain: renewed(
          view.terrain,
          next.terrain,
          (piece) => !under(({ sections }) => sections > 0)(piece),
        ),
      };
    case "token":
    case "ball": {
      const at = event.path?.at(-1);
      const tokens = renewed(view.tokens, next.tokens, ({ id }) => id === event.target);
      return {
        tokens: tokens.map((token) => (at && token.id === event.target ? { ...token, at } : token)),
        effects: event.type === "ball" ? passedOn("ball-carrier") : view.effects,
      };
    }
    case "goal":
      return { in_force: next.in_force };
    case "infected":
      return { effects: passedOn("alien-host") };
    case "use":
    case "status": {
      const about = ({ rule, figure }: RampageView["effects"][0]) =>
        (!event.rule || rule === event.rule) && (!figure ? Boolean(event.rule) : figure === event.figure);
      return {
        effects: renewed(view.effects, next.effects, about),
        in_force: event.figure ? view.in_force : renewed(view.in_force, next.in_force, about),
      };
    }
    default:
      return {};
  }
}

export const rampageDirector: Director = {
  duration,
  during: (view, event, next, ahead) =>
    view.game === "rampage" && next.game === "rampage" ? during(view, event, next, ahead) : view,
};
