import { useId, useMemo } from "preact/hooks";
import { type Climate, FAIR, HIGH, TILE } from "./climate";
import type { Land } from "./land";
import { mix } from "./motion";
import { dayNight, oval, scatter, times } from "./paint";
import type { Box } from "./projection";

const [WIDE, HIGHEST, HORIZON] = [1600, 900, 235];

function skyline(land: Land, row: number): { outline: string; windows: string } {
  const next = scatter("skyline", row);
  const base = HORIZON + row * 70;
  let [outline, windows] = [`M0 ${HIGHEST}V${base}`, ""];
  for (let x = 0; x < WIDE; ) {
    const [wide, high] = [Math.round(26 + next() * 50), Math.round(15 + next() ** 2 * 120)];
    if (land.name === "town") {
      outline += `V${base - high}${next() < 0.25 ? `h${wide / 2 - 2}l2-26 2 26` : ""}H${x + wide}`;
      windows += times(
        high / 9,
        () =>
          `M${x + 5 + Math.floor((next() * (wide - 10)) / 9) * 9} ${base - high + 9 + Math.floor(next() * 9) * 13}h4v6h-4z`,
      ).join("");
      x += wide;
    } else {
      const round = land.name === "sky" || land.name === "jungle";
      outline += round
        ? `Q${x + wide} ${base - 30 - high * 0.7} ${x + wide * 2} ${base}`
        : `L${x + wide * 1.6} ${base - 30 - high} ${x + wide * 3.4} ${base - next() * 30}`;
      x += wide * (round ? 2 : 3.4);
    }
  }
  return { outline: `${outline}V${HIGHEST}z`, windows };
}

const STARS = ((next) => times(90, () => oval(next() * WIDE, next() * HORIZON, 0.8 + next() * 1.4)).join(""))(
  scatter("stars"),
);
const CLOUDS = ((next) =>
  times(26, (n) => oval(n * 64, 20 + next() * 70, 90 + next() * 50, 36 + next() * 30)).join(""))(
  scatter("clouds"),
);

const SIGHTS: Record<Climate["sight"], preact.ComponentChildren> = {
  sun: (
    <>
      <path d={STARS} fill={dayNight("#0000", "#fffd")} />
      <circle cx="1240" cy="150" r="150" fill={dayNight("#ffe08a40", "#cfd8ff14")} />
      <circle cx="1240" cy="150" r="92" fill={dayNight("#ffe27a", "#f1efdc")} />
      <path
        d={oval(1205, 120, 20) + oval(1275, 160, 14) + oval(1225, 190, 9)}
        fill={dayNight("#0000", "#d6d4c4")}
      />
      <path
        d="M1020 96h200M1180 122h290M160 60h300M260 86h260"
        stroke={dayNight("#ffffff48", "#3a3a7080")}
        stroke-width="14"
        stroke-linecap="round"
      />
      <path d="M250 400 60 0h130zM420 400 560 0h110z" fill={dayNight("#0000", "#dfe8ff18")} />
    </>
  ),
  clouds: <path d={CLOUDS} fill="#1a1e3040" />,
  lightning: (
    <>
      <path
        d="m260 60-36 80 44-8-50 130m26-74 50 50M1330 50l-40 90 46-10-60 140m30-70-56 20"
        fill="none"
        stroke="#f0e8ff"
        stroke-width="5"
      />
      <path d={CLOUDS} fill="#120c28c0" />
    </>
  ),
  spiral: (
    <path
      d={`M1240 170${times(14, (n) => `a${(n + 1) * 30} ${(n + 1) * 30} 0 0 1 ${(n % 2 ? -60 : 60) * (n + 1)} 0`).join("")}`}
      fill="none"
      stroke="#ffe0f850"
      stroke-width="26"
    />
  ),
  aurora: (
    <path
      d="M0 150Q200 20 420 120T860 100 1300 110 1700 60M0 230Q260 120 500 200t500-20 600 10"
      fill="none"
      stroke="#8affd060"
      stroke-width="60"
    />
  ),
  planet: (
    <>
      <circle cx="1260" cy="150" r="220" fill="#f0a060" fill-opacity=".8" />
      <path
        d="M1060 70q200 50 400 0M1042 170q220 60 436 0"
        fill="none"
        stroke="#a0402880"
        stroke-width="30"
      />
      <circle cx="260" cy="110" r="46" fill="#ffe0c0b0" />
    </>
  ),
  stars: (
    <>
      <path d={STARS} fill="#fff" />
      <circle cx="1260" cy="130" r="70" fill="#6aa8f0" />
      <ellipse
        cx="1260"
        cy="130"
        rx="140"
        ry="22"
        transform="rotate(-16 1260 130)"
        fill="none"
        stroke="#dfeaffb0"
        stroke-width="8"
      />
    </>
  ),
};

/** The painted backcloth behind the table. It fills its parent, or a box of the caller's SVG. */
export function Backdrop({
  land,
  climate,
  ...box
}: {
  land: Land;
  climate?: Climate;
  x?: number;
  y?: number;
  width?: number;
  height?: number;
}) {
  const id = useId();
  return useMemo(() => {
    const { sky, sight } = climate ?? (land.name === "sky" || land.name === "snow" ? HIGH : FAIR);
    const far = land.name === "sky" ? dayNight("#ffffff", "#4a5c90") : dayNight("#2c1c38", "#07061a");
    return (
      <svg
        class="backdrop"
        viewBox={`0 0 ${WIDE} ${HIGHEST}`}
        preserveAspectRatio="xMidYMin slice"
        aria-hidden="true"
        {...box}
      >
        <linearGradient id={id} x2="0" y2={HORIZON / HIGHEST}>
          {sky.map((colour, index) => (
            <stop key={index} offset={index / 2} stop-color={colour} />
          ))}
        </linearGradient>
        <rect width={WIDE} height={HIGHEST} fill={`url(#${id})`} />
        {SIGHTS[sight]}
        {times(3, (row) => {
          const { outline, windows } = skyline(land, row);
          return (
            <g key={row}>
              <path d={outline} fill={`color-mix(in srgb, ${far} ${45 + row * 24}%, ${sky[1]})`} />
              {row > 0 && <path d={windows} fill={dayNight("#ffc65a55", "#ffd27aa0")} />}
            </g>
          );
        })}
      </svg>
    );
  }, [land.name, climate]);
}

/** The light of each weather or dimension, and banks of fog. It lies under the figures, which stay clear. */
export function Wash({ climates, table }: { climates: [string, Climate][]; table: Box }) {
  const next = scatter("fog");
  const anywhere = () => ({
    cx: mix(table.left, table.right, next()),
    cy: mix(table.top, table.bottom, next()),
  });
  return (
    <g pointer-events="none">
      {climates.map(([rule, { tint }]) => (
        <rect key={rule} x="-300" y="-300" width="600" height="600" fill={tint} />
      ))}
      {climates.some(([rule]) => rule === "fog") &&
        times(26, (n) => <ellipse key={n} {...anywhere()} rx="7" ry="2" fill="url(#mist)" />)}
    </g>
  );
}

/** What is in the air between the viewer and the table. */
export function Air({ climates }: { climates: [string, Climate][] }) {
  return (
    <>
      {climates.map(([rule, { fall }]) => (
        <div key={rule} class={`air air-${rule}`}>
          {rule === "fog" && <div class="mist" />}
          {fall && (
            <div
              class="fall"
              style={{
                "--tile": `${TILE}px`,
                "--across": fall.way[0],
                "--down": fall.way[1],
                animationDuration: `${fall.seconds}s`,
              }}
            >
              <svg aria-hidden="true">
                <pattern id={`fall-${rule}`} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
                  <path
                    d={fall.marks}
                    fill={fall.fill ?? "none"}
                    stroke={fall.stroke}
                    stroke-width="1.6"
                    stroke-linecap="round"
                  />
                </pattern>
                <rect width="100%" height="100%" fill={`url(#fall-${rule})`} />
              </svg>
            </div>
          )}
        </div>
      ))}
    </>
  );
}
