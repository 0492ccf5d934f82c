import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../api/types";
import { useStored } from "../../ui/stored";
import type { BattlefieldProps, Pick } from "../Battlefield";
import { Effects } from "../Marks";
import { useGestures } from "../useGestures";
import { SceneContext } from "./anchors";
import { altitudeOf, figureBody, tableBox } from "./bodies";
import { fromPixels } from "./camera";
import { backToFront, hiding, meant } from "./depth";
import { Figure } from "./Figure";
import { Glows } from "./Fire";
import { landOf } from "./land";
import { type Box, DIORAMA, onGround, PLAN, unproject } from "./projection";
import { Standing, useFixtures } from "./Standing";
import { shotOf } from "./shots";
import { Tabletop } from "./Tabletop";
import { Tape, Tool } from "./Tools";
import { useCamera } from "./useCamera";

export function Stage(props: BattlefieldProps) {
  const { view, events, playing, active, insets = {}, targets = [], frame = [] } = props;
  const [flat, setFlat] = useStored("plan-view", false);
  const projection = flat ? PLAN : DIORAMA;
  const [tape, setTape] = useState<Point[] | null>(null);
  const [field, svg] = [useRef<HTMLDivElement>(null), useRef<SVGSVGElement>(null)];
  const [[width, height], setSize] = useState<Point>([0, 0]);
  useLayoutEffect(() => {
    const element = field.current as HTMLElement;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const { left = 0, top = 0, right = 0, bottom = 0 } = insets;
  const free: Box = {
    left,
    top,
    right: Math.max(left + 80, width - right),
    bottom: Math.max(top + 80, height - bottom),
  };

  const land = landOf(view);
  const fixtures = useFixtures(projection, view, land);
  const bodies = backToFront(projection, [
    ...fixtures,
    ...view.figures.flatMap((figure) => {
      if (!figure.at) return [];
      const spot = [...figure.at, altitudeOf(view, figure)] as const;
      const node = <Figure {...{ projection, view, figure, spot }} active={figure.id === active} />;
      return { ...figureBody(projection, figure, spot), node };
    }),
  ]);
  const hidden = hiding(bodies, targets);
  const boxOf = (id: string) => bodies.find((body) => body.id === id)?.box;
  const gliding = useMemo(() => Boolean(playing), [events.length]);
  const { camera, seen, mode, setMode, steer } = useCamera({
    svg,
    table: tableBox(projection, view.size),
    free: width && height ? free : null,
    shot: shotOf(projection, boxOf, { view, event: playing?.event, active, frame }),
    gliding,
  });

  function inField([x, y]: Point): Point {
    const { left = 0, top = 0 } = field.current?.getBoundingClientRect() ?? {};
    return [x - left, y - top];
  }
  const onTable = (pixel: Point) =>
    unproject(projection, fromPixels(seen() ?? { x: 0, y: 0, scale: 1 }, inField(pixel)));
  function read({ clientX, clientY, pointerType, target }: PointerEvent): Pick {
    const ids = document
      .elementsFromPoint(clientX, clientY)
      .flatMap((each) => each.closest("[data-id]")?.getAttribute("data-id") ?? []);
    const id = meant(
      ids.filter((each) => props.pickable?.(each) ?? true),
      hidden,
    );
    return {
      at: onTable([clientX, clientY]),
      id,
      element: target as Element,
      touch: pointerType === "touch",
    };
  }
  const handlers = useGestures({
    read,
    tap: (pick) =>
      tape ? setTape(tape.length === 1 ? [...tape, pick.at] : [pick.at]) : props.onPick?.(pick),
    grab(pick) {
      svg.current?.focus({ preventScroll: true });
      const drag = tape ? (at: Point) => setTape([pick.at, at]) : props.onGrab?.(pick);
      return drag ? (pixel) => drag(onTable(pixel)) : null;
    },
    steer: (factor, about, by) => steer(factor, inField(about), by),
    hover: (event) => props.onHover?.(event && !tape ? read(event) : null),
  });

  return (
    <div class="battle-field" ref={field}>
      {camera && (
        <SceneContext.Provider value={{ projection, camera, free, boxOf }}>
          <div class="lens" {...handlers}>
            <svg
              ref={svg}
              class="battlefield"
              role="application"
              aria-label={props.label ?? "The table"}
              tabindex={0}
              onKeyDown={props.onKeyDown}
              viewBox={`${camera.x} ${camera.y} ${width / camera.scale} ${height / camera.scale}`}
            >
              <Glows />
              <clipPath id="table-top">
                <rect y={-view.size} width={view.size} height={view.size} />
              </clipPath>
              <Tabletop {...{ projection, land }} ground={view} />
              <g class="table-top" transform={onGround(projection)}>
                {props.ground}
                <Effects view={view} />
              </g>
              <Standing bodies={bodies} faded={hidden} />
              <g transform={onGround(projection)}>
                {props.over}
                {tape && <Tape ends={tape} />}
              </g>
            </svg>
          </div>
          {props.children}
        </SceneContext.Provider>
      )}
      <div class="field-tools" style={{ "--right": `${right}px`, "--bottom": `${bottom}px` }}>
        <Tool name="Tape" pressed={tape !== null} onClick={() => setTape(tape ? null : [])} />
        <Tool name="Plan view" pressed={flat} onClick={() => setFlat(!flat)} />
        <Tool
          name="Whole table"
          pressed={mode === "whole"}
          onClick={() => setMode(mode === "whole" ? "follow" : "whole")}
        />
        <Tool
          name="Follow the action"
          pressed={mode === "follow"}
          onClick={() => (mode === "follow" ? steer(1) : setMode("follow"))}
        />
        <Tool name="Zoom in" onClick={() => steer(1.5)} />
        <Tool name="Zoom out" onClick={() => steer(1 / 1.5)} />
      </div>
    </div>
  );
}
