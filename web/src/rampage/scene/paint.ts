// The scene is painted with attributes, not classes, so that it looks the same when saved as a picture.

export const INK = "#1d1720";
/** As in the theme, by side. */
export const SEAT_COLOURS = [
  "#d3352b",
  "#2670d6",
  "#23853f",
  "#e0a800",
  "#8e4fd0",
  "#e0701a",
  "#0e8f93",
  "#d6529b",
];

const channels = (hex: string) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

function tinted(hex: string, by: number[]): string {
  const values = channels(hex).map((value, index) => Math.min(255, Math.round(value * (by[index] ?? 1))));
  return `#${values.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

export const dayNight = (day: string, night: string) => `light-dark(${day},${night})`;

/** A colour by day, in the light theme, and by moonlight. Below 1, `light` is a bluish shade. */
export function lit(hex: string, light = 1): string {
  const [red, green, blue] = [light, light, light < 1 ? light ** 0.62 : light];
  return dayNight(tinted(hex, [red, green, blue]), tinted(hex, [red * 0.58, green * 0.61, blue * 0.78]));
}

/** A series of numbers from 0 to 1 that is the same each time, so that nothing shifts when it is redrawn. */
export function scatter(...seeds: (number | string)[]): () => number {
  let state = [...seeds.join()].reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 999983, 17);
  return () => {
    state += 1;
    const wave = Math.sin(state * 12.9898) * 43758.5453;
    return wave - Math.floor(wave);
  };
}

export const oneOf = <T>(options: readonly T[], chance: number) =>
  options[Math.floor(chance * options.length)] as T;

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: Math.max(0, count) }, (_, index) => make(index));

/** Path data for an ellipse, so that many can share one element. */
export function oval(x: number, y: number, across: number, down = across): string {
  const [left, top, a, b] = [x - across, y, across, down].map((value) => value.toFixed(2));
  return `M${left} ${top}a${a} ${b} 0 1 0 ${2 * Number(a)} 0a${a} ${b} 0 1 0 ${-2 * Number(a)} 0z`;
}
