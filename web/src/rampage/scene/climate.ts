import type { RampageView } from "../../api/types";
import { dayNight, oval, scatter, times } from "./paint";

/** What falls or drifts through the air: a tile of marks, and the way that it goes. */
export interface Fall {
  marks: string;
  fill?: string;
  stroke?: string;
  /** Tiles to the right and down, in one loop. */
  way: [number, number];
  seconds: number;
}

/** How a weather or a dimension looks. */
export interface Climate {
  /** From the zenith to the horizon. */
  sky: [string, string, string];
  /** What hangs in it. */
  sight: "sun" | "clouds" | "lightning" | "spiral" | "aurora" | "planet" | "stars";
  /** A wash over the ground. */
  tint: string;
  fall?: Fall;
}

export const TILE = 360;

function strew(count: number, margin: number, mark: (x: number, y: number, size: number) => string): string {
  const next = scatter(count);
  const anywhere = () => Math.round(margin + next() * (TILE - 2 * margin));
  return times(count, () => mark(anywhere(), anywhere(), next())).join("");
}

const sky = (day: string, night: string) =>
  day.split(" ").map((colour, index) => dayNight(colour, night.split(" ")[index] ?? "")) as Climate["sky"];

export const FAIR: Climate = {
  sky: sky("#8e2440 #ee6a34 #ffc65a", "#090a22 #1d2050 #5a3a72"),
  sight: "sun",
  tint: "none",
};
export const HIGH: Climate = {
  sky: sky("#2a6cc0 #6db4ec #d8eefc", "#070a24 #15224e #34508a"),
  sight: "sun",
  tint: "none",
};
const STORMY = sky("#262b42 #4a5470 #8d94a6", "#07080f #161a2c #30364e");

const CLIMATES: Record<string, Climate> = {
  fog: {
    sky: sky("#9aa2ae #c3c8ce #e4e5e4", "#1c202c #343a4a #565c6c"),
    sight: "clouds",
    tint: dayNight("#e6e9ee55", "#8a93a840"),
  },
  rain: {
    sky: STORMY,
    sight: "clouds",
    tint: "#1c2c5030",
    fall: {
      marks: strew(60, 14, (x, y, size) => `M${x} ${y - 12}l${-3 - size * 3} ${12 + size * 12}`),
      stroke: "#d8e8ffa0",
      way: [-1, 4],
      seconds: 2.2,
    },
  },
  blizzard: {
    sky: sky("#8494b0 #bcc8da #eef3f8", "#141a30 #2c3654 #566488"),
    sight: "clouds",
    tint: "#e8f0ff24",
    fall: {
      marks: strew(70, 5, (x, y, size) => oval(x, y, 1.2 + size * 2.6)),
      fill: "#fff",
      stroke: "#8494b055",
      way: [-2, 1],
      seconds: 3.4,
    },
  },
  "electrical-storm": {
    sky: sky("#1c1638 #40366a #8878a8", "#08061a #1c1640 #40346a"),
    sight: "lightning",
    tint: "#24144e3c",
  },
  tornado: {
    sky: sky("#2c3a3a #66765e #c8c58a", "#080f12 #1a2826 #3c4a3a"),
    sight: "clouds",
    tint: "#3a4a2a20",
    fall: {
      marks: strew(7, 50, (x, y) => `M${x - 40} ${y}q30 6 60 0a7 7 0 1 0-7-9`),
      stroke: "#ffffff70",
      way: [1, 0],
      seconds: 1.1,
    },
  },
  confusion: {
    sky: sky("#4a1070 #c0389a #ffb0d0", "#1c0634 #561a66 #9a3c86"),
    sight: "spiral",
    tint: "#d03cc028",
    fall: {
      marks: strew(
        4,
        24,
        (x, y) => `M${x} ${y}a3 3 0 0 1 6 0 6 6 0 0 1-12 0 9 9 0 0 1 18 0 12 12 0 0 1-24 0`,
      ),
      stroke: "#ffd0f4b0",
      way: [1, -1],
      seconds: 22,
    },
  },
  flux: {
    sky: sky("#06303e #0e8a86 #9af0c0", "#03141e #08444e #1e8a78"),
    sight: "aurora",
    tint: "#14e0c020",
    fall: {
      marks: strew(8, 22, (x, y) => `M${x} ${y}l7-8-8-2 8-9`),
      stroke: "#b8fff0",
      way: [0, -1],
      seconds: 7,
    },
  },
  "heavy-gravity": {
    sky: sky("#2a0a14 #7a1c22 #d0602e", "#14040a #400e18 #7a2c20"),
    sight: "planet",
    tint: "#5a0c1434",
    fall: {
      marks: strew(7, 20, (x, y) => `M${x} ${y}l7 7 7-7m-14 8 7 7 7-7`),
      stroke: "#ffc8a880",
      way: [0, 1],
      seconds: 2.6,
    },
  },
  "heavy-resistance": {
    sky: sky("#6a4a10 #c8962a #f4dc84", "#241806 #56400f #8a7026"),
    sight: "planet",
    tint: "#e0a82a44",
    fall: {
      marks: strew(10, 14, (x, y, size) => oval(x, y, 4 + size * 8)),
      fill: "#fff4c822",
      stroke: "#fff4c8a0",
      way: [0, -1],
      seconds: 26,
    },
  },
  "no-resistance": {
    sky: sky("#02020c #0c1230 #2c4a86", "#010108 #080c22 #1c3260"),
    sight: "stars",
    tint: "#8ab4ff1c",
    fall: {
      marks: strew(6, 50, (x, y) => `M${x - 45} ${y}h90`),
      stroke: "#e0ecff70",
      way: [1, 0],
      seconds: 0.9,
    },
  },
};

/** Of the weathers and dimensions in force, by their rules' slugs. */
export function climatesOf(view: RampageView): [string, Climate][] {
  const rules = [...view.in_force, ...view.effects, ...view.tokens].map(({ rule }) => rule);
  return Object.entries(CLIMATES).filter(([rule]) => rules.includes(rule));
}
