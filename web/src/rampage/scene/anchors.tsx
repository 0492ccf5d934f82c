import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../api/types";
import { distance } from "../geometry";
import { type Camera, middleOf, toPixels } from "./camera";
import {
  type Box,
  boxRound,
  clamp,
  cornersOf,
  offGround,
  overlap,
  PLAN,
  type Projection,
  project,
} from "./projection";

export interface Scene {
  projection: Projection;
  camera: Camera;
  /** The pixels that no panel covers. */
  free: Box;
  /** Where in the picture a figure, building or token is drawn. */
  boxOf(id: string): Box | undefined;
}

export const SceneContext = createContext<Scene>({
  projection: PLAN,
  camera: { x: 0, y: 0, scale: 20 },
  free: boxRound([[0, 0]]),
  boxOf: () => undefined,
});

/** A point of the table, `z` inches up, or the thing with an id. */
interface Place {
  at?: Point | null;
  z?: number;
  of?: string | null;
  children: ComponentChildren;
}

function boxAt({ projection, boxOf }: Scene, { at, z, of }: Place): Box | undefined {
  return of ? boxOf(of) : at ? boxRound([project(projection, [at[0], at[1], z])]) : undefined;
}

/** For a drawing on the ground: SVG that faces the viewer, in pixels, at a point or over a thing's head. */
export function Upright(place: Place) {
  const scene = useContext(SceneContext);
  const box = boxAt(scene, place);
  if (!box) return null;
  const there = `translate(${(box.left + box.right) / 2} ${box.top}) scale(${1 / scene.camera.scale})`;
  return (
    <g class="upright" transform={`${offGround(scene.projection)} ${there}`}>
      {place.children}
    </g>
  );
}

const GAP = 10;
/** Each pixel from its subject is as bad as covering this many. */
const STRAYING = 25;

/** HTML beside a point or a thing, and never under a panel. It covers as little as it can of `avoid`, an id. */
export function Anchor(props: Place & { class?: string; avoid?: string }) {
  const scene = useContext(SceneContext);
  const element = useRef<HTMLDivElement>(null);
  const box = boxAt(scene, props);
  useLayoutEffect(() => {
    if (!box || !element.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = element.current;
    const { free, camera } = scene;
    const inPixels = (each: Box) =>
      boxRound(
        cornersOf(each).map((corner) => toPixels(camera, corner)),
        GAP,
      );
    const [own, other] = [inPixels(box), inPixels(scene.boxOf(props.avoid ?? "") ?? box)];
    const { left, top, right, bottom } = own;
    const [level, centred] = [(top + bottom - height) / 2, (left + right - width) / 2];
    const sides: Point[] = [
      [right, level],
      [left - width, level],
      [right, other.top - height],
      [other.right, level],
      [other.left - width, level],
      [centred, top - height],
      [centred, bottom],
    ];
    const places = sides.map(([x, y]): Box => {
      const [left, top] = [clamp(x, free.left, free.right - width), clamp(y, free.top, free.bottom - height)];
      return { left, top, right: left + width, bottom: top + height };
    });
    const away = (place: Box) => distance(middleOf(place), middleOf(own));
    const cost = (place: Box) => 4 * overlap(place, own) + overlap(place, other) + STRAYING * away(place);
    const best = places.reduce((best, place) => (cost(place) < cost(best) - 1 ? place : best));
    style.translate = `${best.left}px ${best.top}px`;
  });
  return box ? (
    <div ref={element} class={`anchor ${props.class ?? ""}`}>
      {props.children}
    </div>
  ) : null;
}
