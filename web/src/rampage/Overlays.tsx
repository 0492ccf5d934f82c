import type { Mark, Point, RampageView } from "../api/types";
import { percent } from "../ui/words";
import { fieldOf, regionOf } from "./draft";
import { Base } from "./Figures";
import { line, middle, onScreen, outlines, thing, toward } from "./geometry";
import type { Plan } from "./usePlan";

export function Marks({ marks }: { marks: Mark[] }) {
  return (
    <g pointer-events="none">
      {marks.map(({ kind, at, radius, to }, index) =>
        to ? (
          <path key={index} class="strip" d={line([at, to])} stroke-width={2 * radius} />
        ) : (
          <circle key={index} class={`mark-${kind}`} cx={at[0]} cy={-at[1]} r={radius} />
        ),
      )}
    </g>
  );
}

/** Tokens, and the areas of lasting effects. */
export function Effects({ view }: { view: RampageView }) {
  const sideOf = (id: string | null) => view.figures.find((figure) => figure.id === id)?.side;
  return (
    <g>
      {view.zones.map(({ name, side, points }) => (
        <g key={name + side} class={`aura zone seat-${side}`}>
          <path d={outlines([points])} />
          {/* Beside the zone, since figures stand in it. */}
          <text
            class="label beside"
            x={Math.min(...points.map(([x]) => x)) - 0.3}
            y={0.3 - middle(points)[1]}
          >
            {name}
          </text>
        </g>
      ))}
      {[...view.in_force, ...view.effects].map(({ at, radius, name, figure, source }, index) => {
        const [bearer, cause] = [thing(view, figure), thing(view, source)];
        if (at && radius) {
          return (
            <g key={index} class={`aura seat-${sideOf(source)}`} transform={`translate(${onScreen(at)})`}>
              <circle r={radius} />
              <text class="label" y={radius < 2 ? -radius - 0.3 : 0.8 - radius}>
                {name}
              </text>
            </g>
          );
        }
        return bearer && cause && <path key={index} class="tether" d={line([cause.at, bearer.at])} />;
      })}
      {view.tokens.map(({ id, name, at, radius, source }) => (
        <g
          key={id}
          class={`token seat-${sideOf(source)}`}
          data-id={id}
          transform={`translate(${onScreen(at)})`}
        >
          <title>{name}</title>
          <circle r={radius} />
          <text y={radius * 0.35} font-size={Math.min(1, radius)}>
            {name.match(/\b[A-Z]/g)?.slice(0, 2)}
          </text>
          {view.tokens.every((other) => other.id === id || other.name !== name) && (
            <text class="label member" y={-radius - 0.3}>
              {name}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}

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
              <g key={id} transform={`translate(${onScreen(target.at)})`}>
                <circle
                  class={draft.targets.includes(id) ? "sights chosen" : "sights"}
                  r={target.radius + 0.4}
                />
                <text
                  class="label chance"
                  x={(target.radius + 1.7) * awayFrom(plan.figure.at, target.at, view.size)}
                  y="0.4"
                >
                  {attack && percent(attack.chance)}
                </text>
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

/** The side of a target, east (1) or west, that is clear of its attacker and of the table's edge. */
function awayFrom(attacker: Point | null, [x]: Point, size: number): number {
  if (x < 4 || x > size - 4) return x < 4 ? 1 : -1;
  return x < (attacker?.[0] ?? 0) ? -1 : 1;
}
