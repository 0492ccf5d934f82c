import { lit } from "./paint";
import { type Projection, polygon, project } from "./projection";

/** One flat piece of a drawing. Without `bare`, it has an ink outline. */
export interface Facet {
  d: string;
  fill: string;
  bare?: boolean;
}

/** A rectangle of the ground. */
export interface Plot {
  west: number;
  south: number;
  east: number;
  north: number;
}

/** The sun is in the south-west. */
export const LIGHT = { top: 1.1, south: 0.97, east: 0.68 };

export const plotAt = (x: number, y: number, width: number, depth = width): Plot => ({
  west: x - width / 2,
  south: y - depth / 2,
  east: x + width / 2,
  north: y + depth / 2,
});

export const inset = ({ west, south, east, north }: Plot, by: number): Plot => ({
  west: west + by,
  south: south + by,
  east: east - by,
  north: north - by,
});

export const level = (p: Projection, { west, south, east, north }: Plot, z: number) =>
  polygon(p, [west, south, z], [east, south, z], [east, north, z], [west, north, z]);

/** A block from one height to another. With `top`, it tapers to that. */
export function block(
  p: Projection,
  plot: Plot,
  from: number,
  to: number,
  colour: string,
  top = plot,
): Facet[] {
  const { west, south, east, north } = plot;
  return [
    {
      d: polygon(
        p,
        [west, south, from],
        [east, south, from],
        [top.east, top.south, to],
        [top.west, top.south, to],
      ),
      fill: lit(colour, LIGHT.south),
    },
    {
      d: polygon(
        p,
        [east, south, from],
        [east, north, from],
        [top.east, top.north, to],
        [top.east, top.south, to],
      ),
      fill: lit(colour, LIGHT.east),
    },
    { d: level(p, top, to), fill: lit(colour, LIGHT.top) },
  ];
}

/** A roof that rises to a ridge along its longer side, or to a point if it is square. */
export function hipped(
  p: Projection,
  plot: Plot,
  from: number,
  to: number,
  colour: string,
  ridge = 0,
): Facet[] {
  const { west, south, east, north } = plot;
  const [width, depth] = [east - west, north - south];
  const top = inset(plot, Math.min(width, depth) / 2);
  if (width >= depth) Object.assign(top, { west: top.west - ridge, east: top.east + ridge });
  else Object.assign(top, { south: top.south - ridge, north: top.north + ridge });
  const far = [
    polygon(
      p,
      [west, north, from],
      [east, north, from],
      [top.east, top.north, to],
      [top.west, top.north, to],
    ),
    polygon(
      p,
      [west, south, from],
      [west, north, from],
      [top.west, top.north, to],
      [top.west, top.south, to],
    ),
  ];
  return [
    ...far.map((d, side) => ({ d, fill: lit(colour, side ? LIGHT.top : 0.8) })),
    ...block(p, plot, from, to, colour, top).slice(0, 2),
  ];
}

/** An upright cylinder. */
export function drum(
  p: Projection,
  x: number,
  y: number,
  r: number,
  from: number,
  to: number,
  colour: string,
) {
  const [[cx, low], [, high]] = [project(p, [x, y, from]), project(p, [x, y, to])];
  const arc = `A${r} ${r * p.squash} 0 0 0`;
  return [
    { d: `M${cx - r} ${high}V${low}${arc} ${cx + r} ${low}V${high}z`, fill: lit(colour) },
    {
      d: `M${cx + r * 0.3} ${high}V${low + r * p.squash * 0.95}${arc} ${cx + r} ${low}V${high}z`,
      fill: lit(colour, LIGHT.east),
      bare: true,
    },
    {
      d: `M${cx - r} ${high}${arc} ${cx + r} ${high}${arc} ${cx - r} ${high}z`,
      fill: lit(colour, LIGHT.top),
    },
  ];
}

export function dome(p: Projection, x: number, y: number, r: number, from: number, colour: string): Facet[] {
  const [cx, cy] = project(p, [x, y, from]);
  const [flat, high] = [r * p.squash, p.rise ? r * 1.1 : r];
  return [
    {
      d: `M${cx - r} ${cy}A${r} ${flat} 0 0 0 ${cx + r} ${cy}A${r} ${high} 0 0 0 ${cx - r} ${cy}z`,
      fill: lit(colour),
    },
    {
      d: `M${cx} ${cy - high}Q${cx + r * 0.6} ${cy - high * 0.5} ${cx + r * 0.4} ${cy + flat * 0.92}A${r} ${flat} 0 0 0 ${cx + r} ${cy}A${r} ${high} 0 0 0 ${cx} ${cy - high}z`,
      fill: lit(colour, LIGHT.east),
    },
  ];
}
