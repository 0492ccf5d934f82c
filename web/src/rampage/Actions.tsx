import type { Offer, RampageView } from "../api/types";
import { RuleLink, useRule } from "../rules/RuleLink";
import { Hint } from "../table/Hint";
import type { Turn } from "../table/useTable";
import { inUnits, length } from "../ui/units";
import { counted } from "../ui/words";
import { fieldOf } from "./draft";
import { Fields } from "./Fields";
import type { Plan } from "./usePlan";

interface Props {
  turn: Turn;
  plan: Plan;
  view: RampageView;
}

/** Everything that the deciding figure can do, and why it cannot do the rest. */
export function Actions({ turn, plan, view }: Props) {
  const { decision } = turn;
  const { draft, preview, move, offers } = plan;
  const usable = offers.filter((offer) => !offer.refusal);
  const rule = useRule(draft?.offer.rule ?? "");
  const costs = [
    preview?.energy && `${preview.energy}\u00a0power`,
    preview?.wounds && counted(preview.wounds, "wound"),
  ].filter(Boolean);
  return (
    <>
      <h3 aria-live="polite">{inUnits(decision.prompt)}</h3>
      {usable.length > 1 && (
        <fieldset class="row offers" aria-label="Actions">
          {usable.map((offer) => (
            <button
              key={offer.rule}
              type="button"
              class="small"
              aria-pressed={offer === draft?.offer}
              onClick={() => plan.choose(offer)}
            >
              {offer.name}
              <Price offer={offer} />
            </button>
          ))}
        </fieldset>
      )}
      {draft && <Fields plan={plan} draft={draft} view={view} />}
      <div class="stack commit">
        {plan.advice && <p class="advice">{inUnits(plan.advice)}</p>}
        {preview?.allowance != null && (
          <p>
            Uses {length(preview.cost)} of {length(preview.allowance)}
            {preview.arrives ? "." : ", and stops short of where you clicked."}
          </p>
        )}
        {preview?.warnings.map((warning) => (
          <p key={warning} class="problem">
            {warning}
          </p>
        ))}
        <div class="row">
          <button
            type="button"
            class="primary grow"
            id="confirm"
            disabled={!move}
            onClick={() => move && turn.play(move)}
          >
            Confirm: {draft?.offer.name}
            {costs.length > 0 && ` (${costs.join(", ")})`}
          </button>
          {decision.passing && (
            <button type="button" id="pass" onClick={() => turn.play("pass")}>
              {decision.passing}
            </button>
          )}
        </div>
      </div>
      <Hint turn={turn} />
      {draft && (
        <p class="faint">
          <b>
            <RuleLink rule={draft.offer.rule}>{draft.offer.name}</RuleLink>.
          </b>{" "}
          {inUnits(rule?.text)}
        </p>
      )}
      <ul class="plain faint">
        {offers
          .filter((offer) => offer.refusal)
          .map((offer) => (
            <li key={offer.rule}>
              <b>
                <RuleLink rule={offer.rule}>{offer.name}</RuleLink>:
              </b>{" "}
              {inUnits(offer.refusal).replace(`${offer.name} needs`, "It needs")}
            </li>
          ))}
      </ul>
    </>
  );
}

function Price({ offer }: { offer: Offer }) {
  const allowance = fieldOf(offer, "path")?.allowance;
  const parts = [allowance && length(allowance), offer.energy && `${offer.energy} power`].filter(Boolean);
  return parts.length ? <small>{parts.join(", ")}</small> : null;
}
