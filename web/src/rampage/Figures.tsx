import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Figure, Point, RampageView } from "../api/types";
import { looksOf } from "../art/looks";
import { Monster } from "../art/Monster";
import type { Shown } from "../table/playback";
import { distance, onScreen, toward } from "./geometry";
import { initialled, shortName } from "./names";

export const looksOfFigure = (view: RampageView, figure: Figure) =>
  looksOf({ ...figure, rules: (view.figures[figure.monster] ?? figure).owned.map((owned) => owned.rule) });

interface Props {
  view: RampageView;
  active: string | null | undefined;
  playing: Shown["playing"];
}

export function Figures({ view, active, playing }: Props) {
  // From the back of the table to the front, and an engulfed figure over the blob that holds it.
  const depth = (figure: Figure) => (figure.at?.[1] ?? 0) - (figure.inside ? 0.001 : 0);
  const standing = view.figures.toSorted((a, b) => depth(b) - depth(a));
  // Captions are a layer of their own, so that no figure hides a neighbour's.
  return [Piece, Caption].map((Layer, layer) => (
    <g key={layer}>
      {standing.map(
        (figure) =>
          figure.at && (
            <Placed
              key={figure.id}
              at={figure.at}
              playing={
                playing && "figure" in playing.event && playing.event.figure === figure.id ? playing : null
              }
            >
              <Layer {...{ view, figure }} at={figure.at} active={figure.id === active} />
            </Placed>
          ),
      )}
    </g>
  ));
}

const placed = ([x, y]: Point) => ({ transform: `translate(${x}px, ${-y}px)` });

/** Stands at a point, and follows the path of a move that is being played out. */
function Placed({
  at,
  playing,
  children,
}: {
  at: Point;
  playing: Shown["playing"];
  children: ComponentChildren;
}) {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const path = playing?.event.type === "move" && playing.event.path;
    if (!path || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const animation = group.current?.animate(path.map(placed), {
      duration: playing.duration * 0.9,
      easing: "ease-in-out",
    });
    return () => animation?.cancel();
  }, [playing]);
  return (
    <g ref={group} style={placed(at)}>
      {children}
    </g>
  );
}

interface LayerProps {
  view: RampageView;
  figure: Figure;
  at: Point;
  active: boolean;
}

function Piece({ view, figure, active }: LayerProps) {
  const { radius, facing, wounds, max_wounds } = figure;
  const mirror = facing > 90 && facing < 270 ? -1 : 1;
  const lift = (figure.flying ? 1.1 : figure.prone ? 0 : 0.5) * radius;
  const swallowing = view.figures.some((other) => other.inside === figure.id);
  const scale = (radius / 38) * (figure.inside ? 0.55 : swallowing ? 1.3 : 1);
  return (
    <g class={`figure seat-${figure.side}`} data-id={figure.id}>
      <title>{`${figure.label}: ${wounds} of ${max_wounds} wounds`}</title>
      {active && <circle class="active" r={radius + 0.25} />}
      {figure.inside ? (
        <circle class="bubble" cy={-lift} r={radius * 0.75} />
      ) : (
        <Base radius={radius} facing={facing} arc={view.front_arc} />
      )}
      <g
        transform={`translate(0 ${-lift}) scale(${mirror * scale} ${scale}) rotate(${figure.prone ? -80 : 0})`}
        opacity={figure.role === "copy" ? 0.7 : 1}
      >
        <Monster looks={looksOfFigure(view, figure)} />
      </g>
    </g>
  );
}

function Caption({ view, figure, at, active }: LayerProps) {
  const { radius, wounds, max_wounds } = figure;
  const name = shortName(figure);
  const grouped = name !== figure.label;
  // Of two neighbours, the one farther back wears its name above.
  const crowded = view.figures.some(
    ({ id, at: other, inside }) =>
      other && !inside && distance(other, at) < 5 && (other[1] === at[1] ? id < figure.id : other[1] < at[1]),
  );
  return (
    <g transform={`translate(0 ${radius + (figure.inside ? 1.5 : 0.25)})`} class="caption">
      <rect class="bar" x={-radius} width={2 * radius} height="0.26" />
      <rect class="health" x={-radius} width={(2 * radius * wounds) / max_wounds} height="0.26" />
      {grouped ? (
        <text class="label member" y="0.8">
          {active ? name : initialled(name)}
        </text>
      ) : (
        <text class="label" y={crowded && !figure.inside ? -2 * radius - 1.5 : 0.95}>
          {name}
          {figure.inside && " (inside)"}
        </text>
      )}
    </g>
  );
}

/** A base with its front facing marked. */
export function Base({ radius, facing, arc }: { radius: number; facing: number; arc: number }) {
  const rim = (turn: number, out = 0) => onScreen(toward([0, 0], facing + turn, radius + out));
  return (
    <>
      <circle class="base" r={radius} />
      <path class="front" d={`M0 0L${rim(-arc / 2)}A${radius} ${radius} 0 0 0 ${rim(arc / 2)}z`} />
      <path class="nose" d={`M${rim(-20)}L${rim(0, 0.5)}L${rim(20)}z`} />
    </>
  );
}
