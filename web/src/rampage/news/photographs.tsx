import type { GameEvent, Point, RampageView } from "../../api/types";
import { rampageDirector } from "../director";
import { bearing } from "../geometry";
import { boxesOf, posedFigures } from "../scene/cast";
import { boxRound, cornersOf, DIORAMA } from "../scene/projection";
import { BattleStill } from "../scene/Stills";
import type { Beat } from "../spectacle/beat";
import { resting } from "../spectacle/poses";
import { type Battle, isDestroyed, type Moment, winnersOf } from "./story";

function lastSeen({ events, views }: Battle, id: string): Point | null | undefined {
  const move = events.findLast((each) => each.type === "move" && each.figure === id);
  const at = views.map(({ figures }) => figures.find((each) => each.id === id)?.at).findLast(Boolean);
  return move?.type === "move" ? move.path.at(-1) : at;
}

/** The ruined table, with the winners roaring and the destroyed where they fell. */
export function Aftermath({ battle, label }: { battle: Battle; label: string }) {
  const view = battle.views.at(-1) as RampageView;
  const winners = winnersOf(view, battle.result.winners).map(({ monster }) => monster);
  const posed = posedFigures(view, null);
  for (const [figure, pose] of posed)
    if (winners.includes(figure.monster) && !figure.inside)
      Object.assign(pose, {
        roar: 1,
        swing: 75,
        lean: -5,
        fallen: 0,
        eyes: undefined,
        looking: 340 - 140 * Number(bearing(pose.at, [view.size / 2, view.size / 2]) % 270 > 90),
      });
  for (const figure of view.figures) {
    const at =
      !figure.at && figure.role !== "copy" && isDestroyed(view, figure) && lastSeen(battle, figure.id);
    if (at)
      posed.push([
        { ...figure, prone: true },
        { ...resting(view, figure, at), fallen: 1, eyes: "out", roar: 0.5 },
      ]);
  }
  const staged = {
    ...view,
    figures: view.figures.map((each) => ({
      ...each,
      at: posed.find(([{ id }]) => id === each.id)?.[1].at ?? null,
    })),
  };
  const stars = posed
    .map(([figure]) => figure)
    .filter(({ monster }) => posed.length < 4 || winners.includes(monster));
  return (
    <BattleStill
      {...{ view, posed, label }}
      beat={null}
      subject={boxOfAll(
        staged,
        staged,
        stars.map(({ id }) => id),
        3,
      )}
      aspect={16 / 9}
    />
  );
}

function boxOfAll(
  view: RampageView,
  before: RampageView,
  ids: (string | null | undefined)[],
  margin: number,
) {
  const corners = ids.flatMap((id) => (id && boxesOf(DIORAMA, view, before)(id)) || []).flatMap(cornersOf);
  return corners.length ? boxRound(corners, margin) : null;
}

/** How far into each kind of event its picture is taken. */
const INSTANTS: Partial<Record<GameEvent["type"], number>> = {
  destroyed: 0.36,
  demolished: 0.28,
  wound: 0.3,
  crash: 0.3,
  explosion: 0.3,
  "to-hit": 0.6,
};

/** One event, caught as it happens. */
export function Snapshot({ battle: { events, views, counts }, moment }: { battle: Battle; moment: Moment }) {
  const next = views[moment.move] as RampageView;
  let view = views[moment.move - 1] ?? next;
  let before = view;
  const ahead = events.slice(counts[moment.move - 1] ?? 0, moment.index + 1);
  const rest = events.slice(moment.index + 1, counts[moment.move]);
  for (let event = ahead.shift(); event; event = ahead.shift())
    [before, view] = [view, rampageDirector.during(view, event, next, [...ahead, ...rest]) as RampageView];
  const event = events[moment.index] as GameEvent;
  const beat: Beat = {
    event,
    t: INSTANTS[event.type] ?? 0.5,
    view,
    before,
    ahead: rest,
    events: events.slice(0, moment.index + 1),
  };
  const blow =
    event.type === "demolished" || event.type === "destroyed"
      ? beat.events.findLast(({ type }) => type === "wound")
      : event;
  const subjects = ["figure" in event ? event.figure : null, "target" in event ? event.target : null];
  const withCulprit = boxOfAll(view, before, [...subjects, blow?.type === "wound" ? blow.by : null], 1);
  const close =
    withCulprit && withCulprit.right - withCulprit.left < 17 && withCulprit.bottom - withCulprit.top < 13;
  return (
    <BattleStill
      {...{ view, beat }}
      posed={posedFigures(view, beat)}
      subject={close ? withCulprit : boxOfAll(view, before, subjects, 2)}
      aspect={3 / 2}
    />
  );
}
