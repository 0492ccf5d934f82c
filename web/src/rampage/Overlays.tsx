import type { RampageView } from "../api/types";
import { percent } from "../ui/words";
import { fieldOf, regionOf } from "./draft";
import { line, onScreen, outlines, thing, toward } from "./geometry";
import { Base, Marks } from "./Marks";
import { Upright } from "./scene/anchors";
import type { Plan } from "./usePlan";

/** Under the figures: where the move can go, and what it can reach. */
export function Reach({ plan }: { plan: Plan }) {
  const offer = plan.draft?.offer;
  const moves = plan.offers.filter((each) => !each.refusal && fieldOf(each, "path")).slice(0, 2);
  const shown = !offer ? [] : moves.includes(offer) ? moves.toReversed() : [offer];
  return (
    <g pointer-events="none" clip-path="url(#table-top)">
      {shown.map((each) => {
        const region = regionOf(each, each === offer ? (plan.draft?.choices ?? {}) : {});
        return (
          <path key={each.rule} class={each === moves[1] ? "reach far" : "reach"} d={outlines(region)} />
        );
      })}
      <Marks marks={plan.preview?.marks ?? offer?.marks ?? []} />
    </g>
  );
}

/** Over the figures: the path, the targets, and the handle that turns the figure. */
export function Intent({ plan, view }: { plan: Plan; view: RampageView }) {
  const { draft, preview, stance, figure } = plan;
  if (!draft) return null;
  const spots = fieldOf(draft.offer, "points");
  const direction = draft.choices[fieldOf(draft.offer, "direction")?.key ?? ""];
  const from = thing(view, draft.targets[0] ?? figure.id)?.at;
  const handle = stance && toward(stance.at, stance.facing, figure.radius + 1.7);
  return (
    <g class={`intent seat-${figure.side}`}>
      <g pointer-events="none">
        {preview && preview.path.length > 1 && <path class="route" d={line(preview.path)} />}
        {draft.goal && <circle class="goal" cx={draft.goal[0]} cy={-draft.goal[1]} r="0.2" />}
        {spots &&
          draft.points.map((at) => (
            <circle key={at} class="spot" cx={at[0]} cy={-at[1]} r={spots.radius || 0.3} />
          ))}
        {direction && from && <path class="route" d={line([from, toward(from, +direction, 5)])} />}
        {stance && (
          <g transform={`translate(${onScreen(stance.at)})`} opacity={stance.at === figure.at ? 0 : 0.75}>
            <Base radius={figure.radius} facing={stance.facing} arc={view.front_arc} />
          </g>
        )}
        {fieldOf(draft.offer, "targets")?.candidates.map(({ id, refusal, attack }) => {
          const target = refusal ? null : thing(view, id);
          return (
            target && (
              <g key={id}>
                <g transform={`translate(${onScreen(target.at)})`}>
                  <circle
                    class={draft.targets.includes(id) ? "sights chosen" : "sights"}
                    r={target.radius + 0.4}
                  />
                </g>
                <Upright of={id}>
                  <text class="label chance" y="-6">
                    {attack && percent(attack.chance)}
                  </text>
                </Upright>
              </g>
            )
          );
        })}
      </g>
      {stance && handle && (
        <g class="handle" data-handle transform={`translate(${onScreen(handle)}) rotate(${-stance.facing})`}>
          <circle r="1.2" fill="transparent" />
          <path d="M-1.2 0H-.6" />
          <circle class="knob" r="0.65" />
          <path d="M-.15-.3.2 0l-.35.3" />
        </g>
      )}
    </g>
  );
}
