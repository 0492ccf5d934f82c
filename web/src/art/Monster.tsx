import type { Body, Crest, Looks } from "./looks";

// Drawn in a square from -50 to 50, facing right, with its feet at the bottom.
const INK = "#201a17";
const PALE = "#fff3cf";

interface Build {
  outline: string;
  belly: string;
  /** Behind the outline. */
  legs?: string;
  head: [number, number];
  shoulder: [number, number];
}

const BUILDS: Record<Body, Build> = {
  beast: {
    outline: "M-46 26q18 10 24-6-2-26 12-34 0-22 20-22 24 0 27 15 1 13-17 15 9 22 0 40h-38q-22 6-28-8z",
    belly: "M4-2q16-2 15 18-1 15-12 15-9-10-3-33z",
    legs: "M-16 26v16h17l-4-6v-10m9 0v16h19l-6-6v-10",
    head: [14, -22],
    shoulder: [6, 4],
  },
  blob: {
    outline:
      "M-42 40q-6-12 6-18-2-24 12-32 4-22 26-22 24 2 26 28 14 10 10 26 12 8 4 18-10 5-20 0-10 7-22 1-12 5-22-1-10 5-20 0z",
    belly: "M-22 14q8-12 20-4 14 14-2 20-16 2-18-16z",
    head: [4, -12],
    shoulder: [18, 14],
  },
  slug: {
    outline: "M-48 42q10-24 36-28 8-4 8-24 2-22 20-22 20 2 18 24-4 20 2 36 8 6 6 14z",
    belly: "M-36 40q30-10 50-8 6-12 8-26 6 20 12 34z",
    head: [16, -17],
    shoulder: [12, 14],
  },
  shell: {
    outline: "M-42 32q-6-50 34-52 18 0 26 14 24-6 28 14 0 16-20 16l-2 8z",
    belly: "M-34 28q-4-38 26-40 22 4 24 40z",
    legs: "M-32 30v12h15v-12m20 0v12h16v-12",
    head: [30, 4],
    shoulder: [12, 22],
  },
  robot: {
    outline: "M-12-36h36v24h-8v4h10l-4 32h-42l-4-32h20v-4h-8z",
    belly: "M-8 0h20v16h-20z",
    legs: "M-18 22v20h18l-4-6v-14m10 0v20h20l-6-6v-14",
    head: [7, -26],
    shoulder: [16, 0],
  },
  bug: {
    outline:
      "M-46 16q4-22 30-16 4-12 18-12 0-20 18-20 20 2 18 20-4 14-18 12 2 20-22 22-10 16-32 10-12-4-12-16z",
    belly: "M-38 16q4-10 18-8 4 8 0 18-16 2-18-10z",
    legs: "m-20 24-10 18h6l12-16m6-6v22h6l2-22m6-4 12 26h6l-10-30",
    head: [21, -18],
    shoulder: [10, 4],
  },
  idol: {
    outline: "M-14-14q-4-22 18-22t18 22q12 6 8 22l-6 8 8 26h-58l8-26-6-8q-4-16 10-22z",
    belly: "M4 0 14 14 4 30-6 14z",
    head: [5, -22],
    shoulder: [18, 0],
  },
};

const CRESTS: Record<Crest, string> = {
  horns: "M-12-8q-10-8-6-20 4 10 14 14zM4-13q2-10 12-14-4 10-2 18z",
  petals: "M0 0q-30 6-28-8 2-8 14-4-10-14 2-16 8 0 12 10 4-14 14-9 6 5 0 15 14-2 14 8z",
  antennae: "M-6-10-14-24a3 3 0 1 1 2-1l9 14zM5-12l6-13a3 3 0 1 1 2 1l-5 13z",
  halo: "M-15-20a15 5 0 1 0 30 0 15 5 0 1 0-30 0zm5 0a10 2 0 1 1 20 0 10 2 0 1 1-20 0z",
  crystal: "m-12-8-3-14 9 6 5-13 6 13 9-7-3 15z",
  cloud: "M-16-12q-10-8 2-12 4-8 12-3 10-6 14 3 12 4 2 12z",
  none: "",
};

const UNITS: Record<string, string> = {
  tank: "M-40 14h80q6 26-14 26h-52q-20 0-14-26zM-22 14q0-24 20-24 14 0 18 8h30v8h-28v8z",
  artillery: "M-10 8 34-34l8 8L0 16zM-44 40l32-24h10v24zM-6 4a18 18 0 1 0 1 0z",
  jet: "M48 0 14-8-12-38h-10l10 30-18 2-10-14h-6L-40 0l-6 20h6l10-14 18 2-10 30h10L14 8z",
  emplacement: "M-42 40l8-22h68l8 22zM-24 18q0-32 24-32 16 0 21 14h26v9H23l1 9z",
};

const ARMS = {
  none: "",
  claws: "M-2-4q14-2 20 2l7-2-3 6 4 4-9 1q-10 3-19-2z",
  long: "M-2-4q14 8 20-4 6-10 14-2-6-2-8 6-8 18-26 9z",
  drill: "M-2-4h12v-5l22 10-22 10v-6h-12z",
};

export function Monster({ looks }: { looks: Looks }) {
  const { colour: skin, body, eyes } = looks;
  if (looks.unit in UNITS)
    return (
      <path d={UNITS[looks.unit]} fill="#7b8a54" stroke={INK} stroke-width="4" stroke-linejoin="round" />
    );
  const build = BUILDS[body];
  const dark = `hsl(from ${skin} h s calc(l * 0.7))`;
  const accent = `hsl(from ${skin} calc(h + 150) 75 66)`;
  const at = ([x, y]: [number, number]) => `translate(${x} ${y})`;
  return (
    <g stroke={INK} stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
      {looks.wings > 1 && <path d="M-8 4q-22-14-41-6 10 4 8 14 10-4 14 6 8-6 19-4z" fill={accent} />}
      {looks.wings > 0 && <path d="M-4-4q-10-38-44-40 8 10 2 20 12 0 10 12 14-2 18 14z" fill={accent} />}
      {looks.spines && <path d="m-2-16-16-12 3 16-19-4 11 14-19 4 16 10-10 10 30-4z" fill={PALE} />}
      {looks.fin && <path d="M0-8q-12-26-34-28 10 22 6 52z" fill={dark} />}
      {looks.cannon && <path d="m-18 0-10-32 13-4 10 32zm-12-32 17-5-2-6-17 5z" fill="#8b939c" />}
      {looks.hover ? (
        <path d="M-14 26-8 46l4-10 6 13 5-13 5 10 5-20z" fill="#ffb62e" />
      ) : (
        <path d={build.legs} fill={dark} />
      )}
      <path
        d={CRESTS[looks.crest]}
        transform={at(build.head)}
        fill={looks.crest === "horns" ? PALE : accent}
        fill-rule="evenodd"
      />
      <path d={build.outline} fill={skin} />
      <path
        d={build.belly}
        fill={body === "shell" ? dark : `hsl(from ${skin} calc(h + 25) 60 78)`}
        stroke-width="1.5"
      />
      {looks.spots && <path d="M-14 8h.1M-8 22h.1M-18 24h.1M-6-2h.1" stroke={dark} stroke-width="6" />}
      <path
        d={ARMS[looks.arms]}
        transform={at(build.shoulder)}
        fill={looks.arms === "drill" ? "#b9c0c7" : dark}
      />
      <g transform={at(build.head)} stroke-width="1.5">
        {Array.from({ length: eyes }, (_, index) => {
          const x = (index - (eyes - 1) / 2) * (eyes > 2 ? 7.5 : 11);
          return (
            <g key={x}>
              <circle cx={x} cy="-3" r={eyes === 1 ? 7 : eyes > 2 ? 4 : 5} fill={PALE} />
              <circle cx={x + 1.2} cy="-2.5" r="1.4" fill={INK} />
            </g>
          );
        })}
        <path d="M-8 5h22q-2 8-11 8t-11-8z" fill="#4a0f14" />
        <path d="m-6 5 3 5 3-5 3 5 3-5 3 5 3-5" fill="#fff" stroke-width="0.8" />
      </g>
    </g>
  );
}

export function Portrait({ looks }: { looks: Looks }) {
  return (
    <svg class="portrait" viewBox="-52 -54 104 104" aria-hidden="true">
      <Monster looks={looks} />
    </svg>
  );
}
