import { useRef, useState } from "preact/hooks";
import type { Point } from "../api/types";
import { clamp } from "./scene/projection";
import { useGestures } from "./useGestures";

const MARGIN = 0.8;
const CLOSEST = 4;

export interface Gestures {
  tap(at: Point, target: Element): void;
  /** Returns a function that follows the pointer, if this press starts a drag of the caller's own. */
  grab(at: Point, target: Element): ((at: Point) => void) | null;
}

/** Pans and zooms the plan of a square table, and turns presses into table points. */
export function useViewport(size: number, gestures: Gestures) {
  const svg = useRef<SVGSVGElement>(null);
  const [camera, setCamera] = useState({ zoom: 1, x: size / 2, y: size / 2 });
  const width = (size + 2 * MARGIN) / camera.zoom;

  function onTable([x, y]: Point): Point {
    const point = new DOMPoint(x, y).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return [point.x, -point.y];
  }

  function adjust(factor: number, dx = 0, dy = 0) {
    setCamera((last) => {
      const zoom = clamp(last.zoom * factor, 1, CLOSEST);
      const edge = size / 2 / zoom;
      return { zoom, x: clamp(last.x + dx, edge, size - edge), y: clamp(last.y + dy, edge, size - edge) };
    });
  }

  const handlers = useGestures({
    read: (event) => [onTable([event.clientX, event.clientY]), event.target as Element] as const,
    tap: (press) => gestures.tap(...press),
    grab(press) {
      const drag = gestures.grab(...press);
      return drag && ((pixel) => drag(onTable(pixel)));
    },
    steer(factor, about, by) {
      const [[x, y], [x1, y1]] = [onTable(about), onTable([about[0] + by[0], about[1] + by[1]])];
      const pull = camera.zoom < CLOSEST ? 1 - 1 / factor : 0;
      adjust(factor, (x - camera.x) * pull + x - x1, (y - camera.y) * pull + y - y1);
    },
  });

  const viewBox = `${camera.x - width / 2} ${-camera.y - width / 2} ${width} ${width}`;
  return { zoom: camera.zoom, zoomBy: adjust, svgProps: { ref: svg, viewBox, ...handlers } };
}
