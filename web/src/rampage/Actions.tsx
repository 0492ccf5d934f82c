import type { Offer, RampageView } from "../api/types";
import { RuleLink, useRule } from "../rules/RuleLink";
import { Hint } from "../table/Hint";
import type { Turn } from "../table/useTable";
import { length } from "../ui/units";
import { fieldOf } from "./draft";
import { Fields } from "./Fields";
import { Forecast } from "./Forecast";
import { nameOf, spoken } from "./names";
import { priceOf } from "./Odds";
import { Strikes } from "./Strikes";
import type { Autoplay } from "./useAutoplay";
import type { Plan } from "./usePlan";

interface Props {
  turn: Turn;
  plan: Plan;
  view: RampageView;
  autoplay: Autoplay;
  /** There is no room on the table for a target's attacks, so they are listed here. */
  compact: boolean;
}

/** The decision: what can be chosen, what the choice would do, and the buttons that settle it. */
export function Actions({ turn, plan, view, autoplay, compact }: Props) {
  const { guidance, draft, subject, offers } = plan;
  const usable = offers.filter((offer) => !offer.refusal);
  const useful = usable.filter((offer) => !guidance.openings[offer.rule]?.pointless);
  const listed = useful.length
    ? usable.filter((offer) => useful.includes(offer) || offer === draft?.offer)
    : usable;
  const reacting = turn.decision.kind === "reaction";
  const { intended, intend } = autoplay;
  return (
    <>
      <div class="stack choices">
        <div class="heading">
          <h2 aria-live="polite">{spoken(guidance.prompt)}</h2>
          {plan.edited && (
            <button type="button" class="link" onClick={plan.startAgain}>
              Start again
            </button>
          )}
        </div>
        {intended && intended.kind !== turn.decision.kind && (
          <p class="faint">
            Then {intended.name} on {nameOf(view, intended.target)}.{" "}
            <button type="button" class="link" onClick={() => intend(null)}>
              Call it off
            </button>
          </p>
        )}
        {intended?.ready && intended.kind === turn.decision.kind && (
          <p class="problem">Things have changed since you chose {intended.name}.</p>
        )}
        {compact && subject ? (
          <Strikes plan={plan} view={view} />
        ) : reacting ? (
          <Reactions plan={plan} offers={listed} />
        ) : (
          (listed.length > 1 || !draft) && <Chips plan={plan} offers={listed} />
        )}
        <Fields plan={plan} view={view} />
        {turn.decision.kind === "deploy" && !plan.advice && (
          <p class="faint">Start here, or pick another spot in the marked zone.</p>
        )}
        {!draft && !subject && !reacting && (
          <p class="faint">
            Nothing is ready, as no choice is both safe and useful. Pick one to see what it does.
          </p>
        )}
        <Forecast plan={plan} view={view} />
        <div class="aside">
          <Hint turn={turn} />
          <More plan={plan} others={offers.filter((offer) => !listed.includes(offer))} />
        </div>
      </div>
      <div class="row commit">
        <button type="button" class="primary" id="confirm" disabled={!plan.canConfirm} onClick={plan.confirm}>
          {draft || !reacting ? confirmation(plan) : "Choose a reaction"}
        </button>
        {guidance.passing && (
          <button type="button" id="pass" onClick={() => turn.play("pass")}>
            {guidance.passing}
          </button>
        )}
      </div>
    </>
  );
}

/** What the main button does, in a few words. */
function confirmation({ subject, draft, preview }: Plan): string {
  const strike = subject?.strike;
  const name = strike
    ? strike.first
      ? `${strike.going}, then ${strike.name}`
      : strike.name
    : draft?.offer.name;
  const priced = strike?.preview ?? preview;
  const price = priced && priceOf(priced);
  return (name ?? "Choose an action") + (price ? ` (${price})` : "");
}

/** Moves and attacks come before whatever else a monster can do. */
const prominence = (offer: Offer) => Number(Boolean(fieldOf(offer, "facing") ?? fieldOf(offer, "targets")));

function Chips({ plan, offers }: { plan: Plan; offers: Offer[] }) {
  return (
    <fieldset class="row offers" aria-label="Actions">
      {offers
        .toSorted((a, b) => prominence(b) - prominence(a))
        .map((offer) => {
          const allowance = fieldOf(offer, "path")?.allowance;
          const parts = [allowance && length(allowance), offer.energy && `${offer.energy} power`].filter(
            Boolean,
          );
          return (
            <button
              key={offer.rule}
              type="button"
              class="small"
              aria-pressed={offer === plan.draft?.offer && !plan.subject?.strike?.first}
              onClick={() => plan.choose(offer)}
            >
              {offer.name}
              {parts.length > 0 && <small>{parts.join(", ")}</small>}
            </button>
          );
        })}
    </fieldset>
  );
}

/** Each reaction with what it would leave at stake, under what is at stake without any. */
function Reactions({ plan, offers }: { plan: Plan; offers: Offer[] }) {
  const threat = useRule(plan.guidance.threat ?? "");
  return (
    <fieldset class="strikes" aria-label="Actions">
      {plan.guidance.stakes && (
        <p class="stakes">
          <b>As it stands:</b> {spoken(plan.guidance.stakes)}
        </p>
      )}
      {offers.map((offer) => (
        <Reaction key={offer.rule} plan={plan} offer={offer} />
      ))}
      {threat && (
        <p class="stakes faint">
          <b>{threat.name}.</b> {spoken(threat.text)}
        </p>
      )}
    </fieldset>
  );
}

function Reaction({ plan, offer }: { plan: Plan; offer: Offer }) {
  const rule = useRule(offer.rule);
  const lit = offer === plan.draft?.offer;
  const opening = plan.guidance.openings[offer.rule];
  const stakes = (lit && plan.outlook?.stakes) || opening?.pointless || opening?.stakes || rule?.text;
  const price = lit && plan.preview ? priceOf(plan.preview) : offer.energy ? `${offer.energy} power` : "";
  const left = plan.figure.owned.find((owned) => owned.rule === offer.rule)?.uses_left;
  return (
    <button
      type="button"
      class="option reaction"
      aria-pressed={lit}
      onClick={() => (lit ? plan.confirm() : plan.choose(offer))}
    >
      <b>
        {offer.name}{" "}
        <small>
          {[price, left != null && `${left} left in the game`].filter(Boolean).join(" · ") || "free"}
        </small>
      </b>
      <small>{spoken(stakes)}</small>
    </button>
  );
}

/** The chosen action's rule, and why the rest are not on offer. */
function More({ plan, others }: { plan: Plan; others: Offer[] }) {
  const slug = plan.subject?.strike?.rule ?? plan.draft?.offer.rule ?? "";
  const rule = useRule(slug);
  return (
    <details class="more">
      <summary>{others.length ? `Rule, and ${others.length} more` : "Rule"}</summary>
      {rule && (
        <p class="faint">
          <b>
            <RuleLink rule={slug} />.
          </b>{" "}
          {spoken(rule.text)}
        </p>
      )}
      {others.map((offer) => (
        <p key={offer.rule} class="faint">
          <b>
            <RuleLink rule={offer.rule}>{offer.name}</RuleLink>:
          </b>{" "}
          {spoken(offer.refusal ?? plan.guidance.openings[offer.rule]?.pointless).replace(
            `${offer.name} needs`,
            "It needs",
          )}{" "}
          {!offer.refusal && (
            <button type="button" class="link" onClick={() => plan.choose(offer)}>
              Use it anyway
            </button>
          )}
        </p>
      ))}
    </details>
  );
}
