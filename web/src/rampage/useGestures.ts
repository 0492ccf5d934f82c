import { useRef } from "preact/hooks";
import type { Point } from "../api/types";
import { distance } from "./geometry";

const TAP_SLOP = 7; // pixels that a press may wander and still be a click

/** Points are the window's pixels. `Press` is whatever the caller makes of the place that was pressed. */
interface Gestures<Press> {
  read(event: PointerEvent): Press;
  tap(press: Press): void;
  /** Returns a function that follows the pointer, if this press starts a drag of the caller's own. */
  grab(press: Press): ((pixel: Point) => void) | null;
  /** Zooms by `factor` about a pixel, and pans by some. */
  steer(factor: number, about: Point, by: Point): void;
  hover?(event: PointerEvent | null): void;
}

const pixelOf = (event: MouseEvent): Point => [event.clientX, event.clientY];

/** Handlers that turn a mouse, a wheel and fingers into taps, drags, pans and zooms. */
export function useGestures<Press>(gestures: Gestures<Press>) {
  const pointers = useRef(new Map<number, Point>()).current;
  const down = useRef<{ from: Point; press: Press; moved: boolean; drag: ((pixel: Point) => void) | null }>(
    null,
  );

  function onPointerDown(event: PointerEvent) {
    if (event.button > 0) return;
    const [from, press] = [pixelOf(event), gestures.read(event)];
    pointers.set(event.pointerId, from);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const alone = pointers.size === 1;
    down.current = { from, press, moved: !alone, drag: alone ? gestures.grab(press) : null };
  }

  function onPointerMove(event: PointerEvent) {
    const [last, now] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!last || !down.current) return gestures.hover?.(event);
    down.current.moved ||= distance(now, down.current.from) > TAP_SLOP;
    if (!down.current.moved) return;
    pointers.set(event.pointerId, now);
    if (down.current.drag) return down.current.drag(now);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return gestures.steer(1, last, [now[0] - last[0], now[1] - last[1]]);
    gestures.steer(
      distance(now, other) / (distance(last, other) || 1),
      [(last[0] + other[0]) / 2, (last[1] + other[1]) / 2],
      [(now[0] - last[0]) / 2, (now[1] - last[1]) / 2],
    );
  }

  function onPointerUp(event: PointerEvent) {
    if (!pointers.delete(event.pointerId) || !down.current) return;
    if (!down.current.moved && event.type === "pointerup") gestures.tap(down.current.press);
  }

  function onWheel(event: WheelEvent) {
    event.preventDefault();
    gestures.steer(Math.exp(-event.deltaY / 600), pixelOf(event), [0, 0]);
  }

  const onPointerLeave = () => gestures.hover?.(null);
  return { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: onPointerUp, onPointerLeave, onWheel };
}
