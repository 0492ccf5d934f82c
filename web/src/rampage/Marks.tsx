import type { Mark } from "../api/types";
import { line, onScreen, toward } from "./geometry";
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
