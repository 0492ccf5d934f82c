import type { MonstropotView, Schemas } from "../api/types";
import { centre } from "../monstropot/Board";

/** An arrow for each step, in its pot's colour. A ring is left where a bottle was eaten. */
export function Trail({ strides, pots }: { strides: Schemas["PotStride"][]; pots: (string | null)[] }) {
  const isRetraced = (from: string, to: string) =>
    strides.some(({ start, end }) => start === to && end === from);
  return (
    <g class="trail">
      {strides.map(({ seat, start, end, ate }, index) => {
        const [[x, y], [toX, toY]] = [centre(start), centre(end)];
        const covered = pots.includes(end);
        const tip = Math.hypot(toX - x, toY - y) - (covered ? 40 : ate ? 22 : 8);
        const tail = pots.includes(start) ? 40 : 18;
        const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
        return (
          <g key={index} class={`seat-${seat}`}>
            <path
              transform={`translate(${x} ${y}) rotate(${angle}) translate(0 ${isRetraced(start, end) ? 11 : 0})`}
              d={`M${tail}-6H${tip - 22}v-10l22 16-22 16v-10H${tail}z`}
            />
            {ate && !covered && <circle cx={toX} cy={toY} r="15" />}
          </g>
        );
      })}
    </g>
  );
}

/** On each pot, the steps that it has left, or will have when its turn comes. */
export function StepCounts({ view }: { view: MonstropotView }) {
  return (
    <>
      {view.pots.map((pot, seat) => {
        if (!pot) return null;
        const [x, y] = centre(pot);
        return (
          <g key={seat} class="pot step-count" style={{ transform: `translate(${x + 34}px, ${y + 32}px)` }}>
            <circle r="20" />
            <text y="11">{seat === view.turn ? view.steps_left : 1 + (view.bonus[seat] ?? 0)}</text>
          </g>
        );
      })}
    </>
  );
}

const SIGNS = { right: "M-9 0l6 7 12-14", wrong: "M-7-7 7 7M7-7-7 7" };

function Sign({ kind }: { kind: keyof typeof SIGNS }) {
  return (
    <g class={`sign ${kind}`}>
      <circle r="18" />
      <path d={SIGNS[kind]} />
    </g>
  );
}

/** On the corner of a square. */
export function SquareSign({ square, kind }: { square: string; kind: keyof typeof SIGNS }) {
  const [x, y] = centre(square);
  return (
    <g transform={`translate(${x + 36} ${y - 36})`}>
      <Sign kind={kind} />
    </g>
  );
}

export function SignIcon({ kind }: { kind: keyof typeof SIGNS }) {
  return (
    <svg class="sign-icon" viewBox="-20 -20 40 40" aria-hidden="true">
      <Sign kind={kind} />
    </svg>
  );
}

export function Ringed({ squares }: { squares: string[] }) {
  return (
    <>
      {squares.map(centre).map(([x, y]) => (
        <circle key={`${x} ${y}`} class="spoken-of" cx={x} cy={y} r="44" />
      ))}
    </>
  );
}
