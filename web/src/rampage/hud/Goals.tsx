import "./goals.css";
import { useState } from "preact/hooks";
import type { Mission } from "../../api/campaigns";
import { Star } from "../../art/Star";
import { RuleLink } from "../../rules/RuleLink";
import { Dialog } from "../../ui/Dialog";
import { inUnits } from "../../ui/units";

/** A mission's goals and how far each has got. A small screen shows the main one, until it is pressed. */
export function Goals({ mission }: { mission: Mission }) {
  const [reading, setReading] = useState(false);
  const scored = mission.goals.some(({ rule }) => rule === "goal-score");
  return (
    <section class="panel goals" aria-label="Goals" data-scored={scored || undefined}>
      <button type="button" class="briefing" title="Read the briefing" onClick={() => setReading(true)}>
        <span>{mission.title}</span>
        <small>Briefing</small>
      </button>
      <GoalList mission={mission} />
      {reading && (
        <Dialog title={mission.title} onClose={() => setReading(false)}>
          <p>{mission.story}</p>
          <GoalList mission={mission} linked />
          <Advice mission={mission} />
        </Dialog>
      )}
    </section>
  );
}

function GoalList({ mission, linked }: { mission: Mission; linked?: boolean }) {
  return (
    <ol class="plain goal-list">
      {mission.goals.map(({ rule, text, state, done, of, progress }, index) => (
        <li key={index} class={state}>
          <Star state={state} />
          <span class="what">
            <span class="unseen">{index ? "Side goal: " : "Main goal: "}</span>
            {linked ? <RuleLink rule={rule}>{text}</RuleLink> : text}
          </span>
          <span class="how-far">
            {state === "open" && <i style={{ "--share": done / of }} />}
            {inUnits(progress)}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Advice({ mission: { tip, lent } }: { mission: Mission }) {
  const words = [tip, ...lent.map((name) => `Your monster is lent ${name} for this mission.`)]
    .join(" ")
    .trim();
  return words ? <p class="tip">{words}</p> : null;
}
