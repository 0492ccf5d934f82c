import type { RampageView, Schemas } from "../api/types";
import { useRule } from "../rules/RuleLink";
import { length } from "../ui/units";
import { counted, percent } from "../ui/words";
import { nameOf, spoken } from "./names";
import { Odds } from "./Odds";
import type { Plan } from "./usePlan";

const NAMED = 2; // of the enemies in a list; the table marks them all

/** What the planned move would cost and do, what it would allow, and what it would invite. */
export function Forecast({ plan, view }: { plan: Plan; view: RampageView }) {
  const { preview, outlook, subject } = plan;
  const after = subject?.strike?.first ? subject.strike.preview : null;
  const rule = useRule(subject?.strike?.rule ?? plan.draft?.offer.rule ?? "");
  const attacks = (after ?? preview)?.attacks ?? [];
  const retaliation = (subject?.strike ?? outlook)?.retaliation;
  const warnings = [...(preview?.warnings ?? []), ...(after?.warnings ?? [])];
  const looksAhead =
    outlook && !outlook.refusal && (preview?.allowance != null || !preview) && plan.paces.length > 0;
  return (
    <div class={plan.paces.length ? "forecast roving" : "forecast"}>
      {plan.advice && !subject && <p class="advice">{spoken(plan.advice)}</p>}
      {warnings.map((warning) => (
        <p key={warning} class="problem">
          {spoken(warning)}
        </p>
      ))}
      {preview?.allowance != null && (
        <p>
          Uses {length(preview.cost)} of {length(preview.allowance)}
          {preview.arrives || after ? "." : ", and stops short."}
        </p>
      )}
      {attacks.map((attack, index) => (
        <Odds key={index} view={view} attack={attack} />
      ))}
      {attacks.some((attack) => !attack.wounds) && <p class="faint">{spoken(rule?.text)}</p>}
      {retaliation && (
        <dl>
          <dt class="threatened">In return</dt>
          <dd>{threatening(view, retaliation)}</dd>
        </dl>
      )}
      {looksAhead && (
        <dl>
          <dt>Can hit</dt>
          <dd>{reachable(view, outlook.strikes)}</dd>
          <dt class={outlook.threats.length ? "threatened" : ""}>Hit by</dt>
          <dd>
            {outlook.threats.length === 0 && "nobody"}
            {worst(outlook.threats).map((threat) => (
              <p key={threat.figure}>{threatening(view, threat)}</p>
            ))}
            {outlook.threats.length > NAMED && `and ${outlook.threats.length - NAMED} more`}
          </dd>
        </dl>
      )}
    </div>
  );
}

function reachable(view: RampageView, strikes: Schemas["Strike"][]): string {
  const names = strikes
    .filter(({ target }) => !target.startsWith("b"))
    .map(({ target }) => nameOf(view, target));
  const buildings = strikes.length - names.length;
  const rest = [
    names.length > NAMED && `${names.length - NAMED} more`,
    buildings && counted(buildings, "building"),
  ];
  return [...names.slice(0, NAMED), ...rest].filter(Boolean).join(", ") || "nothing";
}

const harm = ({ chance, wounds, times }: Schemas["Threat"]) => chance * wounds * times;
const worst = (threats: Schemas["Threat"][]) => threats.toSorted((a, b) => harm(b) - harm(a)).slice(0, NAMED);

function threatening(view: RampageView, threat: Schemas["Threat"]): string {
  const { figure, name, chance, wounds, times, energy, after_moving } = threat;
  const needs = [after_moving && "a move", energy && `${energy} power`].filter(Boolean).join(" and ");
  const facts = [
    `${name}${times > 1 ? ` ×${times}` : ""}`,
    percent(chance),
    wounds && counted(wounds, "wound"),
    needs && `with ${needs}`,
  ];
  return `${nameOf(view, figure)}: ${facts.filter(Boolean).join(", ")}`;
}
