import type { MapPlan, Rules, Setup, Standard, TimeControl } from "../api/types";
import { newSeat, type SeatPlan } from "../lobby/SeatFields";
import { merged } from "../rules/overrides";

export interface FigurePlan {
  monster: string;
  seat: number;
  side: number;
  good?: boolean;
}

/** What the set-up screen edits. */
export interface Form {
  figures: FigurePlan[];
  /** By the seat numbers in `figures`, which may have gaps. */
  seats: SeatPlan[];
  map: string | MapPlan;
  scenario: string;
  rounds?: number;
  clock?: TimeControl | null;
  conditions: string[];
  options: string[];
  rules: Rules;
  /** It plays by the rules in force, with `rules` on top. */
  house: boolean;
  /** An imported set-up's keys that the screen has no control for. */
  rest: Partial<MapPlan>;
}

export const MOST = 8;

export function fromSetup(setup: Partial<Setup>): Form {
  const given = setup as Partial<Omit<Form, "figures">> & { figures?: FigurePlan[]; names?: string[] };
  const {
    game: _,
    figures,
    names,
    map,
    scenario,
    rounds,
    conditions,
    options,
    rules,
    ...rest
  } = { game: "", ...given };
  const plans: Partial<FigurePlan>[] = figures ?? [{ monster: "Orchidosaur" }, { monster: "The Mass" }];
  return {
    figures: plans.map((plan, index) => ({ monster: "", seat: index, side: index, ...plan })),
    seats: Array.from({ length: MOST }, (_, seat) => ({ ...newSeat(seat), name: names?.[seat] ?? "" })),
    map:
      typeof map === "object"
        ? { ...{ name: "", description: "", buildings: [], terrain: [] }, ...map }
        : (map ?? "city"),
    scenario: scenario ?? "rampage",
    rounds,
    conditions: conditions ?? [],
    options: options ?? [],
    rules: rules ?? {},
    house: !Object.keys(rules ?? {}).length,
    rest: rest as Form["rest"],
  };
}

export function toSetup(form: Form, house: Rules): { setup: Setup; players: string[] } {
  const used = [...new Set(form.figures.map((figure) => figure.seat))].sort();
  const seats = used.map((seat) => form.seats[seat] ?? newSeat(seat));
  const { map, scenario, rounds, conditions, options } = form;
  return {
    players: seats.map((seat) => seat.player),
    setup: {
      game: "rampage",
      ...{ map, scenario, rounds, conditions, options },
      names: seats.map((seat) => seat.name),
      rules: merged(form.house ? house : {}, form.rules),
      ...form.rest,
      figures: form.figures.map((figure) => ({ ...figure, seat: used.indexOf(figure.seat) })),
    },
  };
}

export const tableSize = (rules: unknown, standard: Standard) =>
  Number((rules as Rules).table_size ?? standard.table_size);

export const including = (list: string[], more: string[]) => [...new Set([...list, ...more])];
