import { useRef, useState } from "preact/hooks";
import type { Point } from "../api/types";

const MARGIN = 0.8;
const CLOSEST = 4;
const TAP_SLOP = 7; // pixels that a press may wander and still be a click

export interface Gestures {
  tap(at: Point, target: Element): void;
  /** Returns a function that follows the pointer, if this press starts a drag of the caller's own. */
  grab(at: Point, target: Element): ((at: Point) => void) | null;
}

/** Pans and zooms a square table, by mouse, wheel or fingers, and turns presses into table points. */
export function useViewport(size: number, gestures: Gestures) {
  const svg = useRef<SVGSVGElement>(null);
  const [camera, setCamera] = useState({ zoom: 1, x: size / 2, y: size / 2 });
  const pointers = useRef(new Map<number, Point>());
  const press = useRef<{ from: Point; target: Element; moved: boolean; drag: ((at: Point) => void) | null }>(
    null,
  );
  const width = (size + 2 * MARGIN) / camera.zoom;

  function onTable(x: number, y: number): Point {
    const point = new DOMPoint(x, y).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return [point.x, -point.y];
  }

  function adjust(factor: number, dx = 0, dy = 0) {
    setCamera((last) => {
      const zoom = Math.min(CLOSEST, Math.max(1, last.zoom * factor));
      const edge = size / 2 / zoom;
      const within = (value: number) => Math.min(size - edge, Math.max(edge, value));
      return { zoom, x: within(last.x + dx), y: within(last.y + dy) };
    });
  }

  function onPointerDown(event: PointerEvent) {
    if (event.button > 0) return;
    const from: Point = [event.clientX, event.clientY];
    const target = event.target as Element;
    pointers.current.set(event.pointerId, from);
    svg.current?.setPointerCapture(event.pointerId);
    const alone = pointers.current.size === 1;
    press.current = {
      from,
      target,
      moved: !alone,
      drag: alone ? gestures.grab(onTable(...from), target) : null,
    };
  }

  function onPointerMove(event: PointerEvent) {
    const last = pointers.current.get(event.pointerId);
    if (!last || !press.current) return;
    const now: Point = [event.clientX, event.clientY];
    const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    press.current.moved ||= apart(now, press.current.from) > TAP_SLOP;
    if (!press.current.moved) return;
    pointers.current.set(event.pointerId, now);
    if (press.current.drag) return press.current.drag(onTable(...now));
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    const [[x0, y0], [x1, y1], share] = [onTable(...last), onTable(...now), other ? 0.5 : 1];
    adjust(other ? apart(now, other) / (apart(last, other) || 1) : 1, (x0 - x1) * share, (y0 - y1) * share);
  }

  function onPointerUp(event: PointerEvent) {
    if (!pointers.current.delete(event.pointerId) || !press.current) return;
    const { moved, from, target } = press.current;
    if (!moved && event.type === "pointerup") gestures.tap(onTable(...from), target);
  }

  function onWheel(event: WheelEvent) {
    event.preventDefault();
    const factor = Math.exp(-event.deltaY / 600);
    const [x, y] = onTable(event.clientX, event.clientY);
    const pull = camera.zoom < CLOSEST ? 1 - 1 / factor : 0;
    adjust(factor, (x - camera.x) * pull, (y - camera.y) * pull);
  }

  const viewBox = `${camera.x - width / 2} ${-camera.y - width / 2} ${width} ${width}`;
  const handlers = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: onPointerUp, onWheel };
  return { zoom: camera.zoom, zoomBy: adjust, svgProps: { ref: svg, viewBox, ...handlers } };
}
