import type { Mark, RampageView } from "../api/types";
import { line, middle, onScreen, outlines, thing, toward } from "./geometry";
import { INK } from "./scene/paint";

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

/** A base with its front facing marked, on the ground. */
export function Base({
  radius,
  facing,
  arc,
  colour = "var(--seat)",
}: {
  radius: number;
  facing: number;
  arc: number;
  colour?: string;
}) {
  const rim = (turn: number, out = 0) => onScreen(toward([0, 0], facing + turn, radius + out));
  return (
    <>
      <circle class="base" r={radius} fill={colour} stroke={INK} stroke-width="0.08" />
      <path d={`M0 0L${rim(-arc / 2)}A${radius} ${radius} 0 0 0 ${rim(arc / 2)}z`} fill="#fff7" />
      <path
        d={`M${rim(-24, 0.12)}L${rim(0, 0.85)}L${rim(24, 0.12)}L${rim(0, 0.22)}z`}
        fill="#fff"
        stroke={INK}
        stroke-width="0.07"
      />
    </>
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
            class="inches label beside"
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
              <text class="inches label" y={radius < 2 ? -radius - 0.3 : 0.8 - radius}>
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
            <text class="inches label member" y={-radius - 0.3}>
              {name}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}
