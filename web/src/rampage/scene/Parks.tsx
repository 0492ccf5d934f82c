import type { Point } from "../../api/types";
import type { Ground } from "./land";
import { lit, oneOf, oval, times } from "./paint";
import { covers, type Street } from "./streets";

const VERGE = 1.2;

/** Each is drawn about its middle, so wide and so deep. All are flat, so that none is taken for cover. */
type Plan = (w: number, d: number) => preact.ComponentChildren;

const rectangle = (w: number, d: number, x = 0, y = 0) => `M${x - w / 2} ${y - d / 2}h${w}v${d}h${-w}z`;

const field =
  (crop: string): Plan =>
  (w, d) => (
    <>
      <path d={rectangle(w, d)} fill={lit(crop)} />
      <path
        d={times(Math.floor(d / 0.4), (n) => `M${0.12 - w / 2} ${0.25 + n * 0.4 - d / 2}h${w - 0.24}`).join(
          "",
        )}
        stroke={lit(crop, 0.86)}
        stroke-width=".14"
      />
    </>
  );

const pitch: Plan = (w, d) => {
  const [long, wide] = [Math.max(w, d) - 0.4, Math.min(w, d) - 0.4];
  const boxes = [-1, 1].map((end) => rectangle(long * 0.14, wide * 0.5, end * long * 0.43));
  return (
    <>
      <path d={rectangle(w, d)} fill={lit("#7fb05a")} />
      <path
        d={`${rectangle(long, wide)}M0 ${-wide / 2}v${wide}${oval(0, 0, wide * 0.18)}${boxes.join("")}`}
        transform={`rotate(${w < d ? 90 : 0})`}
        stroke={lit("#eef4e0")}
        stroke-width=".05"
      />
    </>
  );
};

const garden: Plan = (w, d) => {
  const r = Math.min(w, d) * 0.24;
  const beds = (turn: number) =>
    [-1, 1].map((side) => oval(side * w * 0.3, side * turn * d * 0.3, r * 0.5)).join("");
  return (
    <>
      <path d={rectangle(w, d)} fill={lit("#8db85e")} />
      <path
        d={`M0 ${-d / 2}v${d}M${-w / 2} 0h${w}${oval(0, 0, r)}`}
        stroke={lit("#e6d9b4")}
        stroke-width=".26"
      />
      <path
        d={beds(1) + oval(0, 0, r * 0.7)}
        fill={lit("#e58a9a")}
        stroke={lit("#5f9448")}
        stroke-width=".1"
      />
      <path d={beds(-1)} fill={lit("#f0cf62")} stroke={lit("#5f9448")} stroke-width=".1" />
    </>
  );
};

const carPark: Plan = (w, d) => {
  const bays = times(Math.floor((w - 0.3) / 0.42), (n) => 0.2 + n * 0.42 - w / 2);
  const parked = (third: number) =>
    bays
      .map((x, n) =>
        (n * 7) % 5 === third ? rectangle(0.22, 0.46, x + 0.21, (n % 2 ? 1 : -1) * (d / 2 - 0.45)) : "",
      )
      .join("");
  return (
    <>
      <path d={rectangle(w, d)} fill={lit("#85838f")} />
      <path
        d={bays.map((x) => `M${x} ${0.12 - d / 2}v.65M${x} ${d / 2 - 0.12}v-.65`).join("")}
        stroke={lit("#dcdad6")}
        stroke-width=".04"
      />
      {["#e5483a", "#f4f1ea", "#3d86d8"].map((colour, n) => (
        <path key={colour} d={parked(n)} fill={lit(colour)} />
      ))}
    </>
  );
};

/** Gardens, pitches and fields, in the blocks between streets where nothing else is. */
export function Parks({
  ground: { size, buildings, terrain },
  streets,
}: {
  ground: Ground;
  streets: Street[];
}) {
  const spans = (axis: 0 | 1) => {
    const lines = [
      -0.8,
      ...streets.filter((street) => street.axis !== axis).map(({ across }) => across),
      size + 0.8,
    ].sort((a, b) => a - b);
    return lines
      .slice(1)
      .map((to, index): Point => [(to + (lines[index] ?? 0)) / 2, to - (lines[index] ?? 0) - 2 * VERGE])
      .filter(([, long]) => long > 1.7 && long < 8);
  };
  return spans(0).flatMap(([x, w]) =>
    spans(1).map(([y, d]) => {
      const built = buildings.some(
        ({ at, size }) =>
          Math.abs(at[0] - x) < (size[0] + w) / 2 + 0.5 && Math.abs(at[1] - y) < (size[1] + d) / 2 + 0.5,
      );
      const probes = times(
        25,
        (n): Point => [x + ((n % 5) / 4 - 0.5) * w, y + (Math.floor(n / 5) / 4 - 0.5) * d],
      );
      if (built || terrain.some((piece) => probes.some((probe) => covers(piece, probe)))) return null;
      const outskirts = Math.min(x, y, size - x, size - y) < 4;
      const plans = outskirts
        ? [
            field("#cfc06e"),
            field("#8fb45e"),
            field("#b9a066"),
            pitch,
            carPark,
            garden,
            null,
            null,
            null,
            null,
            null,
          ]
        : [garden];
      return (
        <g key={`${x} ${y}`} transform={`translate(${x} ${-y})`} fill="none" pointer-events="none">
          {oneOf(plans, (x * 0.137 + y * 0.211) % 1)?.(w, d)}
        </g>
      );
    }),
  );
}
