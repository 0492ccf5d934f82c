import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../api/types";
import { useStored } from "../../ui/stored";
import type { BattlefieldProps, Pick } from "../Battlefield";
import { Banner } from "../spectacle/Banner";
import { useGestures } from "../useGestures";
import { Action } from "./Action";
import { SceneContext } from "./anchors";
import { tableBox } from "./bodies";
import { fromPixels } from "./camera";
import { boxesOf } from "./cast";
import { climatesOf } from "./climate";
import { meant } from "./depth";
import { Glows } from "./Fire";
import { Footprints } from "./Footprints";
import { landOf } from "./land";
import { type Box, DIORAMA, onGround, PLAN, unproject } from "./projection";
import { Air, Backdrop, Wash } from "./Sky";
import { useFixtures } from "./Standing";
import { shotOf } from "./shots";
import { Tabletop } from "./Tabletop";
import { Areas } from "./Tokens";
import { Tape, Tool } from "./Tools";
import { useCamera } from "./useCamera";
import { useLife } from "./useLife";

export function Stage(props: BattlefieldProps) {
  const { view, events, playing, active, insets = {}, targets, reveal, frame = [] } = props;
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

  const climates = climatesOf(view);
  const land = landOf(view, climates);
  const fixtures = useFixtures(projection, view, land);
  const [hovered, setHovered] = useState<string | null>(null);
  useLayoutEffect(() => setHovered(null), [events.length]); // the table has changed under the pointer
  const hidden = useRef(new Map<string, string[]>());
  const boxOf = boxesOf(projection, view, playing?.before.game === "rampage" ? playing.before : view);
  useLife(svg, playing);
  const table = tableBox(projection, view.size);
  const gliding = useMemo(() => Boolean(playing), [events.length]);
  const { camera, seen, mode, setMode, steer } = useCamera({
    svg,
    table,
    free: width && height ? free : null,
    shot: shotOf(projection, boxOf, { view, event: playing?.event, active, frame, lively: gliding }),
    gliding,
    waiting: !playing,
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
      hidden.current,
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
    hover(event) {
      const pick = event && !tape ? read(event) : null;
      setHovered(pick?.id ?? null);
      props.onHover?.(pick);
    },
  });

  return (
    <div
      class="battle-field"
      ref={field}
      style={{ "--top": `${top}px`, "--right": `${right}px`, "--bottom": `${bottom}px` }}
    >
      <Backdrop land={land} climate={climates[0]?.[1]} />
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
              <Wash {...{ climates, table }} />
              <g class="table-top" transform={onGround(projection)}>
                <Footprints view={view} events={playing ? events.slice(0, -1) : events} />
                <g clip-path="url(#table-top)">
                  <Areas view={view} />
                </g>
                {props.ground}
              </g>
              <Action
                {...{ projection, fixtures, view, events, playing, active, targets, reveal, hovered }}
                onHiding={(found) => {
                  hidden.current = found;
                }}
              />
              <g transform={onGround(projection)}>
                {props.over}
                {tape && <Tape ends={tape} />}
              </g>
            </svg>
          </div>
          <Air climates={climates} />
          {playing && <Banner key={events.length} {...{ playing, view }} />}
          {props.children}
        </SceneContext.Provider>
      )}
      <div class="field-tools">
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
