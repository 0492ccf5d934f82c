import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Shown } from "../../table/playback";
import { clamp } from "./projection";

export const stillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** With reduced motion an event is one picture, taken when its blow lands. */
const STILL = 0.62;

/** How far the event that is being played out has got, from 0 to 1. The caller is redrawn on every frame. */
export function useProgress(playing: Shown["playing"] | undefined): number {
  const clock = useRef({ playing, start: performance.now() }).current;
  const [, redraw] = useState(0);
  if (clock.playing !== playing) Object.assign(clock, { playing, start: performance.now() });
  useLayoutEffect(() => {
    if (!playing || stillness()) return;
    let frame = requestAnimationFrame(function next(now) {
      redraw(now);
      if (performance.now() < clock.start + playing.duration) frame = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing]);
  if (!playing) return 1;
  return stillness() ? STILL : clamp((performance.now() - clock.start) / playing.duration, 0, 1);
}

/** Goes from 0 to 1 while `t` goes from `start` to `end`. */
export const span = (t: number, start: number, end: number) => clamp((t - start) / (end - start), 0, 1);
/** Goes from 0 to 1 and back while `t` goes from `start` to `end`. */
export const pulse = (t: number, start = 0, end = 1) => Math.sin(Math.PI * span(t, start, end));
export const easeOut = (t: number) => 1 - (1 - t) ** 3;
export const smooth = (t: number) => t * t * (3 - 2 * t);
export const mix = (from: number, to: number, t: number) => from + (to - from) * t;
