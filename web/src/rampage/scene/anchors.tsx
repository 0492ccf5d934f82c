import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../api/types";
import { type Camera, toPixels } from "./camera";
import {
  type Box,
  boxRound,
  clamp,
  cornersOf,
  offGround,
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

/** HTML beside a point or a thing, on whichever side has room, and never under a panel. */
export function Anchor(props: Place & { class?: string }) {
  const scene = useContext(SceneContext);
  const element = useRef<HTMLDivElement>(null);
  const box = boxAt(scene, props);
  useLayoutEffect(() => {
    if (!box || !element.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = element.current;
    const { free, camera } = scene;
    const { left, top, right, bottom } = boxRound(
      cornersOf(box).map((corner) => toPixels(camera, corner)),
      GAP,
    );
    const [level, centred] = [(top + bottom - height) / 2, (left + right - width) / 2];
    const [x, y] =
      right + width <= free.right
        ? [right, level]
        : left - width >= free.left
          ? [left - width, level]
          : [centred, free.bottom - bottom > top - free.top ? bottom : top - height];
    style.translate = `${clamp(x, free.left, free.right - width)}px ${clamp(y, free.top, free.bottom - height)}px`;
  });
  return box ? (
    <div ref={element} class={`anchor ${props.class ?? ""}`}>
      {props.children}
    </div>
  ) : null;
}
