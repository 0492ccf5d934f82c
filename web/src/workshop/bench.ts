import { api, myMonsters, rulesApi, workshopApi } from "../api/routes";
import type { Design, Rules } from "../api/types";
import { rulesInForce } from "../rules/inForce";

/** What the workshop's pages work with: the library and the rulebooks, as these rules make them. */
export async function benchUnder(rules: Rules, title: string) {
  const [library, { monsters: roster }, { rulebooks: books, refusal }] = await Promise.all([
    api.library(`${rules.extends ?? ""}`),
    rulesApi.roster(rules),
    api.checkRules(rules),
  ]);
  if (!books) throw new Error(`${refusal}`);
  return {
    library: { ...library, roster },
    rules,
    title,
    books,
    usualMap: `${rules.map || books.ruleset.map}`,
  };
}

/** Under the rules in force. Load it with `useUnderRules`. */
export async function loadBench() {
  const inForce = await rulesInForce();
  return { ...(await benchUnder(inForce.rules, inForce.title)), inForce };
}

export type Bench = Awaited<ReturnType<typeof benchUnder>>;

/** A monster that can be picked. */
export interface Choice {
  /** As a set-up names it. */
  value: string;
  label: string;
  design: Design;
  /** The optional rules that it needs. */
  options: string[];
  /** Its id, if it is the visitor's own. */
  mine?: string;
  legal: boolean;
}

const BATCH = 250;

export async function assessAll(designs: Design[], rules: Rules, limit: number | null = null) {
  const starts = Array.from({ length: Math.ceil(designs.length / BATCH) }, (_, index) => index * BATCH);
  return (
    await Promise.all(
      starts.map((start) => workshopApi.assess(designs.slice(start, start + BATCH), rules, limit)),
    )
  ).flat();
}

export async function loadChoices() {
  const [bench, kept] = await Promise.all([loadBench(), myMonsters.list()]);
  const designs = [...kept.map(({ body }) => body), ...bench.library.roster.map(({ design }) => design)];
  const assessments = await assessAll(designs, bench.rules);
  const choices = designs.map((design, index): Choice => {
    const { text = "", points = 0, options = [], problems = [] } = assessments[index] ?? {};
    const mine = kept[index]?.id;
    const refitted = bench.library.roster[index - kept.length]?.steps.length;
    const note = problems.length ? ", not legal" : refitted ? ", refitted" : "";
    return {
      design,
      options,
      mine,
      legal: !problems.length,
      value: mine ? text : design.name,
      label: `${mine ? "Mine: " : ""}${design.name} (${points}${note})`,
    };
  });
  return { ...bench, choices };
}

export function setting({ books }: Bench, name: string): number {
  return Number(books.rampage.settings.find((each) => each.name === name)?.value);
}

const PLAIN = {
  kingdom: "",
  enhancements: [],
  description: "",
  size: "normal",
  members: 1,
  combined_size: "normal",
  units: [],
  experience: 0,
  colour: "",
  figure: "",
};
const NUMBERS = { distance: 0, strength: 0, dexterity: 0, toughness: 0, wounds: 0, natural_attacks: 0 };

export function newMonster(bench: Bench): Design {
  const free = { wounds: setting(bench, "wounds"), natural_attacks: setting(bench, "natural_attacks") };
  return { ...PLAIN, name: "New monster", distance: 3, strength: 3, dexterity: 3, toughness: 3, ...free };
}

export function newForce(kind: string): Design {
  return { ...PLAIN, ...NUMBERS, name: "New force", units: [{ kind, damage_type: "" }] };
}
