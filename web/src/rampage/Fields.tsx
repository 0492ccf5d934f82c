import type { Field, RampageView, Schemas } from "../api/types";
import { Select } from "../ui/Select";
import { inUnits } from "../ui/units";
import { capital } from "../ui/words";
import { type Draft, withTarget } from "./draft";
import { thing } from "./geometry";
import { Odds } from "./Odds";
import type { Plan } from "./usePlan";

interface Props {
  plan: Plan;
  draft: Draft;
  view: RampageView;
}

const nameOf = (view: RampageView, id: string) => capital(thing(view, id)?.name ?? id);

/** The controls for the chosen action. A few kinds of field serve every enhancement. */
export function Fields(props: Props) {
  const { plan, draft, view } = props;
  const others = plan.preview?.attacks.filter((attack) => !draft.targets.includes(attack.target)) ?? [];
  return (
    <>
      {draft.offer.fields.map((field, index) => (
        <Control key={index} field={field} {...props} />
      ))}
      {others.length > 0 && <p class="faint">{draft.targets.length ? "It also catches:" : "It catches:"}</p>}
      {others.map((attack) => (
        <Odds key={attack.target} name={nameOf(view, attack.target)} attack={attack} />
      ))}
    </>
  );
}

function Control({ field, ...props }: Props & { field: Field }) {
  const { plan, draft } = props;
  const set = (key: string, value: string) =>
    plan.change({ ...draft, choices: { ...draft.choices, [key]: value } });
  const clear = draft.points.length > 0 && (
    <button type="button" class="small" onClick={() => plan.change({ ...draft, points: [], goal: null })}>
      Start again
    </button>
  );
  switch (field.kind) {
    case "targets":
      return <Targets field={field} {...props} />;
    case "choice": {
      const value = draft.choices[field.key] ?? field.values[0]?.[0] ?? "";
      return (
        <Select
          label={field.label}
          value={value}
          options={field.values}
          onChange={(next) => set(field.key, next)}
        />
      );
    }
    case "direction":
      return (
        <Angle
          label={field.label}
          value={+(draft.choices[field.key] ?? 0)}
          onChange={(next) => set(field.key, `${next}`)}
        />
      );
    case "facing":
      return (
        plan.stance && (
          <Angle label="Facing (or drag the arrow)" value={plan.stance.facing} onChange={plan.turnTo} />
        )
      );
    case "points":
      return (
        <p class="row spread faint">
          {field.most > 1
            ? `Each click adds a spot: ${draft.points.length} so far.`
            : "Click the table to choose the spot."}
          {field.most > 1 && clear}
        </p>
      );
    case "path": {
      const fix = () => plan.change({ ...draft, points: plan.preview?.path.slice(1) ?? [], goal: null });
      return draft.goal || clear ? (
        <p class="row">
          <button type="button" class="small" disabled={!draft.goal || !plan.preview} onClick={fix}>
            Go on from there
          </button>
          {clear}
        </p>
      ) : draft.targets.length ? (
        <p class="faint">Click the table to end the move somewhere else.</p>
      ) : null;
    }
  }
}

function Targets({ field, plan, draft, view }: Props & { field: Schemas["TargetsField"] }) {
  const refused = field.candidates.filter(({ id, refusal }) => refusal && id.startsWith("m"));
  return (
    <fieldset class="stack targets" aria-label="Targets">
      {field.candidates
        .filter((candidate) => !candidate.refusal)
        .map(({ id, attack }) => {
          const times = draft.targets.filter((target) => target === id).length;
          const previewed = times ? plan.preview?.attacks.find((each) => each.target === id) : null;
          return (
            <button
              key={id}
              type="button"
              aria-pressed={times > 0}
              onClick={() => plan.change(withTarget(draft, id))}
            >
              <Odds name={nameOf(view, id) + (times > 1 ? ` ×${times}` : "")} attack={previewed ?? attack} />
            </button>
          );
        })}
      {refused.map(({ id, refusal }) => (
        <p key={id} class="faint">
          {inUnits(refusal)}
        </p>
      ))}
      {field.most > 1 && (
        <p class="row spread faint">
          Each click adds a target, up to {field.most}.
          <button type="button" class="small" onClick={() => plan.change({ ...draft, targets: [] })}>
            Clear the targets
          </button>
        </p>
      )}
    </fieldset>
  );
}

function Angle({ label, value, onChange }: { label: string; value: number; onChange(value: number): void }) {
  return (
    <label class="row faint">
      {label}
      <input
        class="grow"
        type="range"
        min="0"
        max="359"
        value={value}
        onInput={(event) => onChange(+event.currentTarget.value)}
      />
    </label>
  );
}
