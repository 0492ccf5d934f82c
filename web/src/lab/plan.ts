import type { Rules, Schemas } from "../api/types";
import { type Form, fromSetup, toSetup } from "../setup/form";
import type { Stock } from "../setup/stock";

/** A field test is started from the workshop. */
export type Request = Exclude<Schemas["NewStudy"]["study"], { kind: "field-test" }>;
export type Kind = Request["kind"];

export interface NamedRules {
  name: string;
  rules: Rules;
  /** As the picker knows them, unless they are from a file. */
  choice?: string;
}

/** What the lab's page edits. The studies share what they can. */
export interface Plan {
  form: Form;
  game: "rampage" | "monstropot";
  pots: string[];
  bot: string;
  games: Record<Kind, number | undefined>;
  seed?: number;
  /** In percentage points either way. */
  margin?: number;
  /** Places in the list of monsters. */
  entrants: number[];
  only: string[];
  keep: string[];
  /** The place of the monster that a search begins from, if any. */
  start: number;
  compared: [NamedRules, NamedRules];
}

export const named = ({ title, rules, choice }: Schemas["InForce"]): NamedRules => ({
  name: title,
  rules,
  choice,
});
const CLASSIC: NamedRules = { name: "Classic", rules: {}, choice: "classic" };
const FIRST_ENTRANTS = 6;

export function newPlan({ choices, inForce, usualMap }: Stock): Plan {
  const form = fromSetup({});
  return {
    form: { ...form, map: usualMap, seats: form.seats.map((seat) => ({ ...seat, player: "bot:normal" })) },
    game: "rampage",
    pots: ["normal", "easy"],
    bot: "normal",
    games: { "match-up": 100, tournament: 10, prices: 2000, evolve: 3000, comparison: 100 },
    entrants: choices
      .flatMap(({ design, legal }, at) => (!legal || design.units.length || design.members > 1 ? [] : [at]))
      .slice(0, FIRST_ENTRANTS),
    only: [],
    keep: [],
    start: -1,
    compared: [CLASSIC, named(inForce)],
  };
}

export function toRequest(kind: Kind, plan: Plan, { choices, rules: house }: Stock): Request {
  const { bot, only, compared, seed = 0, margin = 0 } = plan;
  const { setup, players } = toSetup(plan.form, kind === "comparison" ? {} : house);
  const bots = players.map((player) => player.replace("bot:", ""));
  const common = { setup, seed, games: plan.games[kind] ?? 1 };
  if (kind === "prices") return { kind, ...common, bot, only };
  if (kind === "evolve") {
    const monsters = choices.filter((_, at) => at === plan.start).map(({ design }) => design);
    return { kind, ...common, bot, monsters, keep: plan.keep };
  }
  if (kind === "tournament") {
    const monsters = choices.filter((_, at) => plan.entrants.includes(at)).map(({ design }) => design);
    return { kind, ...common, bot, monsters };
  }
  if (kind === "comparison") {
    const [a, b] = compared;
    const under = ({ rules }: NamedRules) =>
      toSetup({ ...plan.form, house: true }, rules).setup.rules as Rules;
    return { kind, ...common, bots, names: [a.name, b.name], rules: [under(a), under(b)] };
  }
  const pots = { setup: { game: "monstropot", seats: plan.pots.length }, bots: plan.pots };
  return { kind, ...common, bots, width: margin / 50, ...(plan.game === "monstropot" && pots) };
}

export function gamesIn(request: Request): number {
  if (request.kind !== "tournament") return request.games * (request.kind === "comparison" ? 2 : 1);
  return (request.games * request.monsters.length * Math.max(0, request.monsters.length - 1)) / 2;
}
