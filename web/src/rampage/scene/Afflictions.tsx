import type { ComponentChildren } from "preact";
import { INK, oval, times } from "./paint";
import { Ball } from "./Tokens";

const STAR = "m0-7 2 5h5l-4 3 2 6-5-4-5 4 2-6-4-3h5z";
const COILS = "M-22-8q22 14 46 0M-24 4q24 14 49 0M-23 16q24 12 46 0";

const aura = (colour: string) => (
  <path
    class="flicker"
    d="M-34 46-46 4l12 8-6-42 14 14 4-38 14 20 10-30 9 28 14-18 3 34 14-12-6 42 12-6-14 42z"
    fill={colour}
    fill-opacity=".5"
  />
);

/** What shows behind a figure, and in front of it, for each lasting effect. In the monster's own units. */
const SIGNS: [RegExp, ComponentChildren, ComponentChildren][] = [
  [/enraged/, aura("#ff3a2a"), null],
  [/melting-down/, aura("#7dff5a"), null],
  [/alien-host/, aura("#b65cff"), null],
  [
    /stunned|off-balance|deafened|hypnotic|blinding/,
    null,
    <path
      key="stars"
      class="flicker"
      d={["M-14-52", "M8-60", "M28-50"].map((at) => at + STAR).join("")}
      fill="#ffe65c"
      stroke={INK}
    />,
  ],
  [
    /paralys/,
    null,
    <path
      key="sparks"
      class="flicker"
      d="m-30-24 14 8-10 6 16 10M34-14l-12 10 10 4-14 12M-26 16l14 4-8 8 14 6"
      fill="none"
      stroke="#d8ff5a"
      stroke-width="3"
    />,
  ],
  [
    /^(held|grappled|pinned|capture-cables)$/,
    null,
    <g key="coils" fill="none" stroke-linecap="round">
      <path d={COILS} stroke={INK} stroke-width="7" />
      <path d={COILS} stroke="#f0d9a0" stroke-width="4" />
    </g>,
  ],
  [
    /parasite/,
    null,
    <path
      key="bugs"
      class="flicker"
      d={times(6, (n) => oval(((n * 17) % 36) - 16, n * 9 - 22, 3.5, 2.5)).join("")}
      fill="#b65cff"
      stroke={INK}
    />,
  ],
  [
    /defensive-posture|deflection/,
    null,
    <path
      key="guard"
      d="M30-44q26 44 0 88"
      fill="none"
      stroke="#8ae8ff"
      stroke-opacity=".8"
      stroke-width="6"
      stroke-linecap="round"
    />,
  ],
  [
    /ball-carrier/,
    null,
    <g key="ball" transform="translate(30 0) scale(13)">
      <Ball />
    </g>,
  ],
];

export function Afflictions({ rules, children }: { rules: string[]; children: ComponentChildren }) {
  const signs = SIGNS.filter(([pattern]) => rules.some((rule) => pattern.test(rule)));
  return (
    <>
      <g pointer-events="none">{signs.map(([, behind]) => behind)}</g>
      {children}
      <g pointer-events="none">{signs.map(([, , front]) => front)}</g>
    </>
  );
}
