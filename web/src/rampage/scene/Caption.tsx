import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Point } from "../../api/types";
import { SceneContext } from "./anchors";
import { fromPixels, toPixels } from "./camera";
import { clamp, project } from "./projection";

interface Props {
  at: Point;
  /** It goes over this thing's head, if that is on the table. */
  of?: string | null;
  /** In pixels: how far it reaches from side to side, and upward. */
  width: number;
  height: number;
  /** Pixels to move it by. */
  across?: number;
  down?: number;
  children: ComponentChildren;
}

/** Words in the picture, drawn in pixels. While their place is in view they are moved so that none is cut off. */
export function Caption({ at, of, width, height, across = 0, down = 0, children }: Props) {
  const { projection, camera, free, boxOf } = useContext(SceneContext);
  const box = of ? boxOf(of) : undefined;
  const foot = project(projection, at);
  const [x, y] = toPixels(camera, box ? [(box.left + box.right) / 2, box.top] : foot);
  const seen = x > free.left - 20 && x < free.right + 20 && toPixels(camera, foot)[1] > free.top;
  const pixel: Point = seen
    ? [
        clamp(x + across, free.left + width / 2, free.right - width / 2),
        Math.max(y + down, free.top + height),
      ]
    : [x + across, y + down];
  return <g transform={`translate(${fromPixels(camera, pixel)}) scale(${1 / camera.scale})`}>{children}</g>;
}
