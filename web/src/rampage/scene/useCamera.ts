import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../api/types";
import { type Camera, fitting, framing, including, middleOf, type Shot, shows, steered } from "./camera";
import { stillness } from "./motion";
import type { Box } from "./projection";

const GLIDE = { duration: 650, easing: "cubic-bezier(.4, 0, .2, 1)" };
/** For so many milliseconds after the player has moved the camera, nothing else does. */
const HANDS_OFF = 3000;
const PAUSE = 250;

interface Filming {
  svg: RefObject<SVGSVGElement | null>;
  /** The whole table, in the picture. */
  table: Box;
  /** In pixels; null until the frame has been measured. */
  free: Box | null;
  /** Null leaves the camera where it is. */
  shot: Shot | null;
  /** Whether to glide to a new shot, or cut. */
  gliding: boolean;
  /** No event is being played out. The next may be about to come, so the camera is in no hurry. */
  waiting: boolean;
}

/**
 * Follows the action until the player takes over. From then on the zoom is the player's, and the camera only
 * pans, to an action that would be out of sight.
 */
export function useCamera({ svg, table, free, shot, gliding, waiting }: Filming) {
  const [camera, setCamera] = useState<Camera | null>(null);
  const [mode, setMode] = useState<"follow" | "whole" | "held">("follow");
  const kept = useRef({ camera, from: camera, touched: 0, table: "" }).current;

  /** The camera as it appears, in the middle of a glide too. */
  function seen(): Camera | null {
    const [picture, frame] = [svg.current, svg.current?.parentElement].map((e) => e?.getBoundingClientRect());
    const { camera } = kept;
    if (!camera || !picture || !frame) return camera;
    const scale = (camera.scale * picture.width) / frame.width;
    return {
      x: camera.x - (picture.left - frame.left) / scale,
      y: camera.y - (picture.top - frame.top) / scale,
      scale,
    };
  }

  function moveTo(next: Camera, glide: boolean) {
    if (JSON.stringify(next) === JSON.stringify(kept.camera)) return;
    kept.from = glide && !stillness() ? seen() : null;
    kept.camera = next;
    setCamera(next);
  }

  // The picture is drawn once, for where the camera ends up, and slid there from where it was.
  useLayoutEffect(() => {
    const { from } = kept;
    if (!from || !camera) return;
    const [x, y] = [(camera.x - from.x) * from.scale, (camera.y - from.y) * from.scale];
    const start = `translate(${x}px, ${y}px) scale(${from.scale / camera.scale})`;
    const glide = svg.current?.animate({ transform: [start, "none"] }, GLIDE);
    return () => glide?.cancel();
  }, [camera]);

  useLayoutEffect(() => {
    if (!free) return;
    const last = kept.table === JSON.stringify(table) ? kept.camera : null;
    kept.table = JSON.stringify(table);
    if (!last && mode === "held") setMode("follow");
    if (mode === "whole" || (!last && !shot)) moveTo(fitting(table, free), gliding && !!last);
    else if (shot && (mode === "follow" || !last)) {
      const move = () => moveTo(framing(last, shot, table, free), gliding && !!last);
      if (!(last && gliding && waiting)) return move();
      const timer = setTimeout(move, PAUSE);
      return () => clearTimeout(timer);
    }
  }, [JSON.stringify([table, free, shot]), mode]);

  useLayoutEffect(() => {
    const last = kept.camera;
    if (mode !== "held" || !last || !free || !shot || performance.now() - kept.touched < HANDS_OFF) return;
    if (!shows(last, shot.subject, free)) moveTo(including(last, shot.subject, free), gliding);
  }, [JSON.stringify(shot?.subject)]);

  /** Zooms by `factor` about a pixel, and pans by some. */
  function steer(factor: number, about?: Point, by: Point = [0, 0]) {
    if (!kept.camera || !free) return;
    kept.touched = performance.now();
    setMode("held");
    moveTo(steered(kept.camera, factor, about ?? middleOf(free), by, table, free), !about);
  }

  return { camera, seen, mode, setMode, steer };
}
