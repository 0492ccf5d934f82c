import type { Point } from "../../api/types";
import { type Box, boxRound, clamp, cornersOf } from "./projection";

/** The point of the picture at the screen's top left, and the pixels in an inch. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

/** What to look at, as boxes of the picture. */
export interface Shot {
  /** Always in view. */
  subject: Box;
  /** In view too, unless that would make the figures too small. With none, the camera keeps its zoom. */
  setting?: Box;
}

/** Pixels in an inch: below this a figure is too small to touch. */
const LEGIBLE = 14;
const CLOSEST = 110;
/** About what a close shot takes in, however large the table is. */
const CLOSE_UP: Box = { left: 0, top: 0, right: 30, bottom: 19 };

export const toPixels = ({ x, y, scale }: Camera, point: Point): Point => [
  (point[0] - x) * scale,
  (point[1] - y) * scale,
];

export const fromPixels = ({ x, y, scale }: Camera, pixel: Point): Point => [
  x + pixel[0] / scale,
  y + pixel[1] / scale,
];

export const middleOf = ({ left, top, right, bottom }: Box): Point => [
  (left + right) / 2,
  (top + bottom) / 2,
];

const scaleFor = (box: Box, free: Box) =>
  Math.min(
    (free.right - free.left) / (box.right - box.left),
    (free.bottom - free.top) / (box.bottom - box.top),
  );

function centred([x, y]: Point, scale: number, free: Box): Camera {
  const [across, down] = middleOf(free);
  return { x: x - across / scale, y: y - down / scale, scale };
}

export const fitting = (box: Box, free: Box) => centred(middleOf(box), scaleFor(box, free), free);

export function shows(camera: Camera, box: Box, free: Box): boolean {
  const seen = boxRound(
    cornersOf(box).map((corner) => toPixels(camera, corner)),
    -1,
  );
  return (
    seen.left >= free.left && seen.right <= free.right && seen.top >= free.top && seen.bottom <= free.bottom
  );
}

/** Moves no more than it must to bring a box into view. */
export function including(camera: Camera, box: Box, free: Box): Camera {
  const { x, y, scale } = camera;
  const within = (value: number, least: number, most: number) =>
    least > most ? (least + most) / 2 : clamp(value, least, most);
  return {
    x: within(x, box.right - free.right / scale, box.left - free.left / scale),
    y: within(y, box.bottom - free.bottom / scale, box.top - free.top / scale),
    scale,
  };
}

/** The camera for a shot. It is `camera` itself if that will do, so that the table does not keep shifting. */
export function framing(camera: Camera | null, { subject, setting }: Shot, table: Box, free: Box): Camera {
  if (!setting) return including(camera ?? fitting(table, free), subject, free);
  const whole = scaleFor(table, free);
  const close = Math.max(whole * 1.65, scaleFor(CLOSE_UP, free), LEGIBLE * 1.4);
  const wanted = Math.min(clamp(scaleFor(setting, free), LEGIBLE, close), scaleFor(subject, free));
  if (wanted <= whole * 1.03) return fitting(table, free);
  const aimed = centred(middleOf(setting), wanted, free);
  // What lies beyond the table's edge is not worth the room.
  const [west, north] = [table.left - free.left / wanted, table.top - free.top / wanted];
  const [east, south] = [table.right - free.right / wanted, table.bottom - free.bottom / wanted];
  const x = clamp(aimed.x, Math.min(west, east), Math.max(west, east));
  const y = clamp(aimed.y, Math.min(north, south), Math.max(north, south));
  const ideal = including({ x, y, scale: wanted }, subject, free);
  const needed = shows(ideal, setting, free) ? setting : subject;
  const near = camera && Math.abs(Math.log(camera.scale / wanted)) < 0.22;
  return near && shows(camera, needed, free) ? camera : ideal;
}

/** Zoomed about a pixel and then dragged, without losing the table. */
export function steered(
  camera: Camera,
  factor: number,
  about: Point,
  by: Point,
  table: Box,
  free: Box,
): Camera {
  const scale = clamp(camera.scale * factor, scaleFor(table, free) * 0.9, CLOSEST);
  const [x, y] = fromPixels(camera, about);
  const moved = { x: x - (about[0] + by[0]) / scale, y: y - (about[1] + by[1]) / scale, scale };
  const [across, down] = fromPixels(moved, middleOf(free));
  return centred([clamp(across, table.left, table.right), clamp(down, table.top, table.bottom)], scale, free);
}
