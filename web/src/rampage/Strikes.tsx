import type { RampageView } from "../api/types";
import { length } from "../ui/units";
import { percent } from "../ui/words";
import { fieldOf } from "./draft";
import { beside } from "./geometry";
import { nameOf, spoken } from "./names";
import { harmOf, priceOf } from "./Odds";
import type { Strike } from "./useOutlook";
import type { Plan } from "./usePlan";

/** All that can be done in this turn to the thing that was pointed at. Pressing the lit one plays it. */
export function Strikes({ plan, view }: { plan: Plan; view: RampageView }) {
  if (!plan.subject?.strikes) return null;
  const { id, strikes, strike: lit, heading, behind } = plan.subject;
  const name = nameOf(view, id);
  const building = view.buildings.find((each) => each.id === id);
  const nearer = plan.paces.length > 0 && strikes.length > 0 && beside(view, plan.figure, id);
  const reasons = plan.offers.flatMap((offer) => {
    const refusal = fieldOf(offer, "targets")?.candidates.find((each) => each.id === id)?.refusal;
    return refusal && !offer.energy ? [refusal] : refusal ? [`${offer.name}: ${refusal}`] : [];
  });
  return (
    <fieldset class="strikes" aria-label={`Against ${name}`}>
      <p class="row spread">
        <b>{name}</b>
        {building && (
          <small>
            {building.sections} of {building.max_sections} sections
          </small>
        )}
      </p>
      {strikes.length === 0 && (
        <p class="faint">
          Out of reach.{" "}
          {heading ? "Pick it again to go nearer." : spoken([...new Set(reasons)].slice(0, 2).join(" "))}
        </p>
      )}
      {strikes.map((strike) => (
        <button
          key={strike.preview.move}
          type="button"
          class="option"
          aria-pressed={strike === lit}
          onPointerMove={(event) => event.pointerType === "mouse" && strike !== lit && plan.light(strike)}
          onClick={() => (strike === lit ? plan.confirm() : plan.light(strike))}
        >
          <Row strike={strike} staying={plan.paces.length > 0 && strike.kind !== "movement"} />
        </button>
      ))}
      {nearer && (
        <button type="button" class="small" onClick={() => plan.point(nearer, null)}>
          Just move toward it
        </button>
      )}
      {behind && (
        <button type="button" class="small" onClick={() => plan.point(behind, null)}>
          Go to the ground behind it
        </button>
      )}
    </fieldset>
  );
}

function Row({ strike, staying }: { strike: Strike; staying: boolean }) {
  const { preview, first, times } = strike;
  const attack = preview.attacks.find((each) => each.target === strike.target);
  const warned = preview.warnings.length + (first?.warnings.length ?? 0) > 0;
  const facts = [
    attack && attack.wounds > 0 && harmOf(attack),
    priceOf(preview) || "free",
    first && `${strike.going.toLowerCase()} ${first.path.length ? length(first.cost) : "first"}`,
    !first && staying && "without moving",
  ];
  return (
    <>
      <b class="chance">{attack ? percent(attack.chance) : "–"}</b>
      <b>
        {strike.name}
        {times > 1 && <small> ×{times}</small>} {attack?.buries && <span class="tag">topples it</span>}
        {warned && <span class="tag state">careful</span>}
      </b>
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </>
  );
}
