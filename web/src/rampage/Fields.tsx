import type { Field, RampageView } from "../api/types";
import { Select } from "../ui/Select";
import { percent } from "../ui/words";
import { type Draft, fieldOf } from "./draft";
import { distance, thing } from "./geometry";
import { nameOf } from "./names";
import type { Plan } from "./usePlan";

const EIGHTH = 45;

/** What may be pointed at, enemies first and then the nearest, for those who do not point on the table. */
export function pointables({ figure, offers, paces, draft }: Plan, view: RampageView): string[] {
  const legal = offers.flatMap(
    (offer) => fieldOf(offer, "targets")?.candidates.filter((each) => !each.refusal) ?? [],
  );
  const everything = [...view.figures, ...view.tokens, ...view.buildings.filter((each) => each.sections)];
  const moving = paces.length > 0 && draft && paces.includes(draft.offer);
  const ids = new Set((moving ? everything : legal).map((each) => each.id));
  const rank = (id: string) => {
    const side = view.figures.find((each) => each.id === id)?.side;
    const group = id.startsWith("t") ? 1 : side === undefined ? 2 : side === figure.side ? 3 : 0;
    return group * 10 * view.size + distance(figure.at ?? [0, 0], thing(view, id)?.at ?? [0, 0]);
  };
  return [...ids].filter((id) => id !== figure.id && thing(view, id)).sort((a, b) => rank(a) - rank(b));
}

/** The controls for the chosen action. A few kinds of field serve every enhancement. */
export function Fields({ plan, view }: { plan: Plan; view: RampageView }) {
  const { draft, subject } = plan;
  const field = fieldOf(draft?.offer, "targets");
  const options = pointables(plan, view).map((id) => {
    const attack = field?.candidates.find((each) => each.id === id)?.attack;
    return [id, nameOf(view, id) + (attack ? `, ${percent(attack.chance)}` : "")] as const;
  });
  const several = field && field.most > 1;
  const value = several ? "" : (subject?.id ?? draft?.targets[0] ?? "");
  return (
    <div class="row fields">
      {options.length > (value ? 1 : 0) && (
        <Select
          bare
          label="Target"
          value={value}
          options={value ? options : [["", several ? "Add a target…" : "Target…"], ...options]}
          onChange={(id) => plan.point([0, 0], id)}
        />
      )}
      {draft?.offer.fields.map((field, index) => (
        <Control key={index} {...{ field, plan, draft, view }} />
      ))}
    </div>
  );
}

function Control({
  field,
  plan,
  draft,
  view,
}: {
  field: Field;
  plan: Plan;
  draft: Draft;
  view: RampageView;
}) {
  const set = (key: string, value: string) =>
    plan.change({ ...draft, choices: { ...draft.choices, [key]: value } });
  switch (field.kind) {
    case "targets":
      return field.most > 1 ? (
        <p class="faint">
          {draft.targets.length} of up to {field.most} targets{draft.targets.length ? ": " : ""}
          {draft.targets.map((id) => nameOf(view, id)).join(", ")}.
        </p>
      ) : null;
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
    case "direction": {
      const angle = +(draft.choices[field.key] ?? 0);
      return <Turner what={field.label} angle={angle} onChange={(next) => set(field.key, `${next}`)} />;
    }
    case "facing":
      return plan.stance && <Turner what="Facing" angle={plan.stance.facing} onChange={plan.turnTo} />;
    case "points":
      return field.most > 1 ? (
        <p class="faint">
          {draft.points.length} of up to {field.most} spots.
        </p>
      ) : null;
    case "path": {
      const fix = () => plan.change({ ...draft, points: plan.preview?.path.slice(1) ?? [], goal: null });
      return draft.goal && plan.preview?.arrives && !plan.subject ? (
        <button
          type="button"
          class="small"
          title="Fixes this corner of the path, to go on from"
          onClick={fix}
        >
          Go via here
        </button>
      ) : null;
    }
  }
}

export const turned = (angle: number, by: number) => (Math.round(angle) + by + 360) % 360;

function Turner({ what, angle, onChange }: { what: string; angle: number; onChange(angle: number): void }) {
  return (
    <span class="row turner">
      {(["left", "right"] as const).map((way) => (
        <button
          key={way}
          type="button"
          class={`small ${way}`}
          aria-label={`${what}: turn ${way}`}
          title={`${what}: turn ${way}`}
          onClick={() => onChange(turned(angle, way === "left" ? EIGHTH : -EIGHTH))}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M3 7a5.2 5.2 0 1 1 1.5 5M2.5 2.5v4.5h4.5" />
          </svg>
        </button>
      ))}
    </span>
  );
}
