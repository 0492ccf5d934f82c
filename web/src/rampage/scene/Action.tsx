import { useMemo } from "preact/hooks";
import type { Point } from "../../api/types";
import type { BattlefieldProps } from "../Battlefield";
import { beatOf } from "../spectacle/beat";
import { Callouts } from "../spectacle/Callouts";
import { Happening } from "../spectacle/Happening";
import { castOf, posedFigures } from "./cast";
import { backToFront, hiding } from "./depth";
import { GoalPins } from "./GoalPins";
import { useProgress } from "./motion";
import { Nameplates } from "./Nameplates";
import { boxRound, type Projection, project } from "./projection";
import { type Drawn, Standing } from "./Standing";
import { Canopies } from "./Tokens";
import { ZoneNames } from "./ZoneNames";

interface Props
  extends Pick<BattlefieldProps, "view" | "events" | "playing" | "active" | "targets" | "reveal"> {
  projection: Projection;
  fixtures: Drawn[];
  hovered: string | null;
  /** Is told what has faded, and for what. */
  onHiding(hidden: Map<string, string[]>): void;
}

/** All that is above the ground. This alone is redrawn on each frame of an event. */
export function Action({
  projection,
  fixtures,
  view,
  events,
  playing,
  active,
  targets = [],
  reveal = [],
  hovered,
  onHiding,
}: Props) {
  const beat = beatOf(playing, useProgress(playing), view, events);
  const posed = posedFigures(view, beat);
  const spots = reveal.map(
    (at: Point): Drawn => ({
      id: `spot ${at}`,
      kind: "spot",
      at,
      half: [0, 0],
      box: boxRound([project(projection, at)], 0.4),
      node: null,
    }),
  );
  const cast = [...castOf(projection, view, fixtures, posed, beat, active), ...spots];
  const event = playing?.event;
  const wanted = [
    ...targets,
    ...(event?.type === "use"
      ? event.targets
      : event && "target" in event && event.target
        ? [event.target]
        : []),
  ];
  // Half an inch of a walk seldom changes what is in front of what.
  const layout = cast
    .map(({ id, kind, box }) =>
      kind === "scenery" ? "" : [id, Math.round(box.left * 2), Math.round(box.top * 2)],
    )
    .join();
  const [order, hidden] = useMemo(() => {
    const ordered = backToFront(projection, cast);
    return [ordered.map(({ id }) => id), hiding(ordered, wanted)];
  }, [fixtures, layout, wanted.join()]);
  onHiding(hidden);
  const byId = new Map(cast.map((body) => [body.id, body]));
  return (
    <>
      <Standing
        bodies={order.flatMap((id) => byId.get(id) ?? [])}
        faded={hidden}
        targets={wanted}
        pointed={playing || hovered === active ? null : hovered}
      />
      <Canopies {...{ projection, view }} />
      {beat && <Happening {...{ projection, beat }} />}
      {view.mission && <GoalPins view={view} />}
      <ZoneNames view={view} />
      <Nameplates {...{ view, posed, active }} hovered={targets.includes(hovered ?? "") ? null : hovered} />
      {beat && (
        <g pointer-events="none">
          <Callouts beat={beat} />
        </g>
      )}
    </>
  );
}
