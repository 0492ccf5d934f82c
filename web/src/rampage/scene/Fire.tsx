import type { Point } from "../../api/types";
import { dayNight, oval } from "./paint";

interface Props {
  /** In the picture. */
  at: Point;
  size: number;
  /** Out of step with its neighbours. */
  late?: boolean;
}

const TONGUES =
  "M0 .1C-.6.1-.72-.4-.5-.85c.05.2.13.28.2.3C-.36-1-.1-1.3.12-1.7c0 .45.2.6.24.95.08-.08.13-.2.13-.35C.8-.5.62.1 0 .1z";

export function Flame({ at, size, late }: Props) {
  return (
    <g transform={`translate(${at}) scale(${size})`} pointer-events="none" stroke="none">
      <ellipse cy="-.4" rx="1.7" ry="1.4" fill="url(#firelight)" />
      <g class={late ? "flicker late" : "flicker"}>
        <path d={TONGUES} fill="#f4501e" stroke="#7a1c10" stroke-width=".05" />
        <path d={TONGUES} fill="#ffb02e" transform="scale(-.68 .68)" />
        <path d={TONGUES} fill="#fff3b8" transform="scale(.34)" />
      </g>
    </g>
  );
}

const PLUME = [oval(0.05, -0.9, 0.36), oval(0.3, -1.45, 0.48), oval(0.2, -2.05, 0.5), oval(0.75, -2.3, 0.62)];
const DRIFT = [oval(1.1, -3.15, 0.66), oval(1.8, -3.4, 0.58), oval(2.5, -4, 0.4)];

export function Smoke({ at, size, late }: Props) {
  return (
    <g transform={`translate(${at}) scale(${size})`} pointer-events="none">
      <g class={late ? "billow late" : "billow"} fill={dayNight("#3b3340", "#77708a")}>
        <path d={PLUME.join("")} fill-opacity=".42" />
        <path d={DRIFT.join("")} fill-opacity=".2" />
      </g>
    </g>
  );
}

/** The gradients that the scene refers to. */
export function Glows() {
  const glow = (id: string, colour: string, strength: number) => (
    <radialGradient id={id}>
      <stop stop-color={colour} stop-opacity={strength} />
      <stop offset="1" stop-color={colour} stop-opacity="0" />
    </radialGradient>
  );
  return (
    <defs>
      {glow("firelight", "#ff8a2e", 0.6)}
      {glow("scorch", "#1d1214", 0.85)}
      {glow("flash", "#fffbe0", 1)}
      {glow("mist", dayNight("#f2f4f7", "#9aa3b8"), 0.85)}
    </defs>
  );
}
