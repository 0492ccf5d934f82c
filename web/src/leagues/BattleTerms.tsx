import type { Charter } from "../api/leagues";
import { RulesPicker } from "../rules/RulesPicker";
import type { Stock } from "../setup/stock";
import { Check, NumberField } from "../ui/Inputs";
import { Select } from "../ui/Select";
import { setting } from "../workshop/bench";

const MOST_STAGES = 12;

/** What the organiser chooses for a league of Rampage. */
export interface Battles {
  point_limit?: number;
  /** A map is a built-in one's slug, the id of one of the visitor's own, or blank for the ruleset's. */
  stages: { map: string; scenario: string }[];
  conditions: string[];
  options: string[];
  growth: boolean;
}

const USUAL_STAGE = { map: "", scenario: "rampage" };
export const NO_BATTLES: Battles = { stages: [USUAL_STAGE], conditions: [], options: [], growth: false };

export function toCharter(battles: Battles, { rules, title, maps }: Stock): Partial<Charter> {
  const stages = battles.stages.map(({ map, scenario }) => ({
    map: maps.find(({ id }) => id === map)?.body ?? (map || null),
    scenario,
  }));
  return { ...battles, rules: { ...rules, name: title }, stages };
}

interface Props {
  stock: Stock;
  battles: Battles;
  onChange(battles: Battles): void;
}

export function BattleTerms({ stock, battles, onChange }: Props) {
  const { stages } = battles;
  const book = stock.books.rampage;
  const change = (changes: Partial<Battles>) => onChange({ ...battles, ...changes });
  const aloft = battles.conditions.includes("aerial-combat");
  const maps = [
    ...stock.library.maps.filter(({ sky }) => aloft || !sky).map(({ slug, name }) => [slug, name] as const),
    ...stock.maps.map(({ id, body }) => [id, `Mine: ${body.name}`] as const),
  ];
  return (
    <section class="stack">
      <h2>Battles</h2>
      <div class="card stack">
        <RulesPicker />
        <NumberField
          label="Point limit"
          value={battles.point_limit}
          placeholder={setting(stock, "point_limit")}
          onChange={(point_limit) => change({ point_limit })}
        />
        {stages.map((stage, index) => (
          <div key={index} class="row bottom">
            <Select
              label={stages.length > 1 ? `Map of round ${index + 1}` : "Map"}
              value={stage.map || stock.usualMap}
              options={maps}
              onChange={(map) => change({ stages: stages.with(index, { ...stage, map }) })}
            />
            <Select
              label={stages.length > 1 ? `Scenario of round ${index + 1}` : "Scenario"}
              value={stage.scenario}
              options={book.scenarios.map(({ slug, name }) => [slug, name])}
              onChange={(scenario) => change({ stages: stages.with(index, { ...stage, scenario }) })}
            />
            {stages.length > 1 && (
              <button
                type="button"
                aria-label={`Remove round ${index + 1}'s map`}
                onClick={() => change({ stages: stages.toSpliced(index, 1) })}
              >
                Remove
              </button>
            )}
          </div>
        ))}
        <div class="row">
          <button
            type="button"
            disabled={stages.length >= MOST_STAGES}
            onClick={() => change({ stages: [...stages, USUAL_STAGE] })}
          >
            Another map for the next round
          </button>
          {stages.length > 1 && <span class="faint">Later rounds take them in turn again.</span>}
        </div>
        <Check checked={battles.growth} onChange={(growth) => change({ growth })}>
          Monsters earn experience, and grow between rounds
        </Check>
        <details>
          <summary>Conditions and optional rules</summary>
          <div class="tiles toggles">
            {(["conditions", "options"] as const).flatMap((kind) =>
              book[kind].map(({ slug, name }) => (
                <Check
                  key={slug}
                  checked={battles[kind].includes(slug)}
                  onChange={(on) =>
                    change({
                      [kind]: on ? [...battles[kind], slug] : battles[kind].filter((s) => s !== slug),
                    })
                  }
                >
                  {name}
                </Check>
              )),
            )}
          </div>
        </details>
      </div>
    </section>
  );
}
