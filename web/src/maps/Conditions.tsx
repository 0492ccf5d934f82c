import type { MapPlan, RuleEntry } from "../api/types";
import { Check } from "../ui/Inputs";

interface Props {
  plan: MapPlan;
  entries: RuleEntry[];
  onChange(plan: MapPlan): void;
}

export function requiring(plan: MapPlan, conditions: string[]): MapPlan {
  return { ...plan, conditions: conditions.length ? conditions : undefined };
}

/** The conditions that every battle on this map is played under. */
export function Conditions({ plan, entries, onChange }: Props) {
  const on = plan.conditions ?? [];
  const names = entries.filter(({ slug }) => on.includes(slug)).map(({ name }) => name);
  return (
    <details class="card">
      <summary>Conditions that it requires: {names.join(", ") || "none"}</summary>
      <div class="row">
        {entries.map(({ slug, name }) => (
          <Check
            key={slug}
            checked={on.includes(slug)}
            onChange={(checked) =>
              onChange(requiring(plan, checked ? [...on, slug] : on.filter((other) => other !== slug)))
            }
          >
            {name}
          </Check>
        ))}
      </div>
    </details>
  );
}
