import type { ComponentChildren } from "preact";
import type { Figure, Mark, Point } from "../../api/types";
import { UNITS } from "../../art/anatomy";
import { thing } from "../geometry";
import { heightOf, storeyOf, styleOf } from "../scene/architecture";
import { sidestepOf, statureOf } from "../scene/bodies";
import { easeOut, span } from "../scene/motion";
import { INK, lit, oval, times } from "../scene/paint";
import { clamp, type Projection, project } from "../scene/projection";
import { attackIn, hasLook, IMPACT, lookOf } from "./attacks";
import { Debris, Dust, Fireball, Impact, Rings, Shield, Slash, Sparkles } from "./Bursts";
import { alongPath, type Beat, between, lastUse, type Use } from "./beat";
import { poseOf } from "./poses";
import { Lob, Shot } from "./Shot";

/** The places on a figure, building or token, in the picture. */
interface Parts {
  foot: Point;
  chest: Point;
  /** Where its shots come from, when it looks towards a point. */
  mouth(to: Point): Point;
  /** 1 for a monster of the usual size. */
  size: number;
  figure?: Figure;
  /** Of a building's walls. */
  colour?: string;
}

function partsOf(projection: Projection, beat: Beat, id: string | null | undefined): Parts | null {
  const { view, before } = beat;
  const figure = view.figures.find((each) => each.id === id);
  const pose = figure && poseOf(view, figure, beat);
  if (figure && pose) {
    const [middle, y] = project(projection, [...pose.at, pose.z]);
    const x = middle + sidestepOf(projection, view, figure);
    const stature = statureOf(projection, figure) * (1 - 0.6 * pose.fallen);
    const [low, high] = projection.rise ? [0.48, figure.shape in UNITS ? 0.45 : 0.76] : [0, 0.3];
    return {
      foot: project(projection, pose.at),
      chest: [x, y - stature * low],
      mouth: (to) => [x + (to[0] < x ? -0.24 : 0.24) * stature, y - stature * high],
      size: figure.radius ** 0.75 * (projection.rise ? 1 : 0.7),
      figure,
    };
  }
  const other = thing(view, id) ?? thing(before, id);
  if (!other) return null;
  const [building, storey] = [before.buildings.find((each) => each.id === id), storeyOf(view.buildings)];
  const chest = project(projection, [...other.at, building ? heightOf(building, storey) * 0.8 + 0.2 : 0.5]);
  const colour = building && lit(styleOf(building, storey).wall);
  return {
    foot: project(projection, other.at),
    chest,
    mouth: () => chest,
    size: Math.min(1.6, Math.max(0.7, other.radius)),
    colour,
  };
}

interface Props {
  projection: Projection;
  beat: Beat;
}

/** The beams, blasts and dust of the event that is being played out. */
export function Happening(props: Props) {
  return (
    <g class="happening" pointer-events="none" stroke-linecap="round">
      {effectsOf(props)}
    </g>
  );
}

function effectsOf({ projection, beat }: Props): ComponentChildren {
  const { event, t } = beat;
  const parts = (id: string | null | undefined) => partsOf(projection, beat, id);
  const actor = parts("figure" in event ? event.figure : null);
  const target = parts("target" in event ? event.target : null);
  const { squash } = projection;
  const blasts = (marks: Mark[] = []) =>
    marks.map(
      ({ at, radius, to }) =>
        !to && (
          <Fireball key={`${at}`} at={project(projection, at)} t={t} size={Math.max(1.2, radius * 0.8)} />
        ),
    );

  if (event.type === "token")
    return [
      blasts(event.marks),
      target && !event.marks && !event.path && (
        <Rings key="rings" at={target.foot} t={t} size={2} squash={squash} />
      ),
    ];
  if (event.type === "wound" && target) {
    const blown = /military|explo|bomb|melt|destruct|fire|lava/i.test(event.cause);
    return (
      <>
        {blown && <Fireball at={target.chest} t={t} size={1.4 * target.size} />}
        {target.colour && <Dust at={target.chest} t={t} size={1.5 * target.size} />}
        <Debris
          at={target.chest}
          t={t}
          size={target.size * (target.colour ? 1.2 : 0.8)}
          colour={target.colour ?? "#ff5a4a"}
        />
      </>
    );
  }
  if (event.type === "demolished" && target)
    return (
      <>
        <Fireball at={[target.foot[0], target.foot[1] - 2]} t={span(t, 0, 0.6)} size={1.3 * target.size} />
        <Dust at={target.foot} t={span(t, 0.15, 1)} size={2.5 * target.size} />
        <Debris
          at={between(target.foot, target.chest, 0.6)}
          t={span(t, 0.05, 0.9)}
          size={1.7}
          colour={target.colour}
        />
      </>
    );
  if (event.type === "explosion") {
    const use = lastUse(beat, ({ figure }) => figure === event.figure);
    if (!event.marks) return actor && <Fireball at={actor.foot} t={t} size={5} />;
    return [
      blasts(event.marks),
      actor &&
        use &&
        event.marks.map(({ at }) => (
          <Lob
            key={`${at}`}
            colour={lookOf(use, actor.figure).colour}
            from={actor.chest}
            to={project(projection, at)}
            t={span(t, 0, 0.2)}
          />
        )),
    ];
  }
  if (!actor) return null;
  const { foot, chest, size } = actor;
  switch (event.type) {
    case "use":
      return <Using {...{ projection, beat, actor }} use={event} />;
    case "to-hit": {
      if (!target) return null;
      const look = attackIn(beat);
      const way = target.chest[0] < chest[0] ? -1 : 1;
      // A miss falls short, since a line to the ground beyond would be drawn through the target.
      const wide: Point = [target.foot[0] - way * 2.6 * target.size, target.foot[1] + 1.2];
      const to = event.passed ? target.chest : wide;
      const landed = span(t, IMPACT, 1);
      if (look.family === "blow")
        return (
          <>
            {event.passed && <Impact at={between(chest, target.chest, 0.75)} t={landed} size={1.3 * size} />}
            <Slash
              at={between(chest, target.chest, event.passed ? 0.75 : 0.5)}
              t={span(t, IMPACT - 0.12, 0.9)}
              size={size}
              way={way}
            />
          </>
        );
      return (
        <>
          <Shot {...look} from={actor.mouth(to)} to={to} t={t} />
          {!event.passed ? (
            <Dust at={to} t={landed} size={1.1} />
          ) : look.family === "missiles" ? (
            <Fireball at={to} t={landed} size={1.3} />
          ) : (
            <Impact at={to} t={landed} size={1.5} colour={look.colour} />
          )}
        </>
      );
    }
    case "clash": {
      const use = lastUse(beat, ({ targets }) => targets.length > 0);
      const loser = parts(use?.figure === event.figure ? use.targets[0] : use?.figure);
      if (!loser) return null;
      const [from, back] = [actor.mouth(loser.chest), loser.mouth(chest)];
      const to = between(from, back, 0.5 + 0.35 * t);
      return (
        <>
          <Shot family="beam" colour="#39d5ff" from={from} to={to} t={0.5 + t * 0.3} />
          <Shot family="beam" colour="#ff5a6e" from={back} to={to} t={0.5 + t * 0.3} />
          <Impact at={to} t={0.2 + t * 0.5} size={1.8} />
        </>
      );
    }
    case "move": {
      if (actor.figure?.flying) return null;
      const puffs = event.forced ? 5 : 4;
      return times(puffs, (n) => {
        const start = (n / puffs) * (event.forced ? 0.5 : 0.75);
        const { at } = alongPath(event.path, event.forced ? easeOut(start) * 0.8 : start);
        return (
          <Dust
            key={n}
            at={project(projection, at)}
            t={span(t, start + 0.08, start + 0.45)}
            size={size * (event.forced ? 1.1 : 0.7)}
          />
        );
      });
    }
    case "place":
      return beat.before.figures.find(({ id }) => id === actor.figure?.id)?.at ? (
        <Sparkles at={chest} t={t} size={size * 1.3} colour="#ff8ae8" />
      ) : (
        <Dust at={foot} t={span(t, 0.42, 1)} size={1.8 * size} />
      );
    case "knockdown":
      return <Dust at={foot} t={span(t, 0.42, 1)} size={2.2 * size} />;
    case "crash": {
      const at = target ? between(chest, target.chest, 0.6) : chest;
      return (
        <>
          <Dust at={target?.foot ?? foot} t={t} size={1.8} />
          <Impact at={at} t={t} size={1.8 * size} />
          <Debris at={at} t={t} size={1.3} colour={target?.colour} />
        </>
      );
    }
    case "destroyed":
      return (
        <>
          {times(3, (n) => (
            <Fireball
              key={n}
              at={[chest[0] + (n - 1) * size, chest[1] - (n % 2) * size]}
              t={span(t, n * 0.08, 0.35 + n * 0.08)}
              size={1.4 * size}
            />
          ))}
          <Dust at={foot} t={span(t, 0.48, 0.9)} size={2.4 * size} />
        </>
      );
    case "military":
      return <AirStrike at={chest} t={t} />;
    case "chart":
      return (
        event.passed === false &&
        event.text.includes("lightning") && (
          <>
            <Shot
              family="bolt"
              colour="#bfe4ff"
              from={[chest[0] + 3, chest[1] - 18]}
              to={chest}
              t={0.25 + t * 0.75}
            />
            <Impact at={chest} t={t} size={1.4} colour="#8ac8ff" />
          </>
        )
      );
    case "absorb":
      return event.passed && <Shield at={chest} t={t} size={1.4 * size} />;
    case "cancelled":
      return <Shield at={chest} t={t} size={2 * size} colour="#c9a8ff" />;
    case "turn":
      return <Rings at={foot} t={t} size={3 * size} squash={squash} colour="#ffc93c" />;
    case "goal":
      return ["#ffc93c", "#ff5c8a", "#35d0d6"].map((colour, n) => (
        <Debris
          key={colour}
          at={[chest[0] + (n - 1) * 2, chest[1] - 2]}
          t={span(t, n * 0.12, 0.76 + n * 0.12)}
          size={1.5 + n * 0.2}
          colour={colour}
        />
      ));
    default: {
      const [colour, way] = GLINTS[event.type] ?? [];
      return way && <Sparkles at={chest} t={t} size={size * way} colour={colour} />;
    }
  }
}

/** The colour of an event's sparkles, and whether they rise or sink. */
const GLINTS: Record<string, [string, number]> = {
  healed: ["#6fdc8c", 1],
  energy: ["#ffc93c", 1],
  bid: ["#ffc93c", 1],
  status: ["#8ae8ff", 1],
  vanish: ["#c9a8ff", 1],
  drained: ["#ffc93c", -1],
  poison: ["#a5d93a", -1],
  infected: ["#c86bff", -1],
};

/** An attack gathers itself, and is let go when its die is rolled. One that needs no die is let go at once. */
function Using({ projection, beat, actor, use }: Props & { actor: Parts; use: Use }) {
  const { t, ahead } = beat;
  const look = lookOf(use, actor.figure);
  const targets = use.targets.flatMap((id) =>
    id === use.figure ? [] : (partsOf(projection, beat, id) ?? []),
  );
  const { squash } = projection;
  if (!targets.length) {
    const [area] = use.marks;
    const [at, size] =
      area && !area.to ? [project(projection, area.at), area.radius] : [actor.foot, 4 * actor.size];
    if (area?.to && hasLook(use))
      return (
        <Shot
          {...look}
          from={actor.mouth(project(projection, area.to))}
          to={project(projection, area.to)}
          t={t}
        />
      );
    if (/self-destruct|atomization/.test(use.rule))
      return <Fireball at={at} t={t} size={clamp(size * 0.6, 2.5, 4)} />;
    if (look.family === "gas")
      return <Dust at={at} t={t * 0.9} size={Math.min(size, 5) * 0.8} colour={look.colour} />;
    return (
      <>
        <Rings {...{ at, t, size, squash }} colour={look.colour} />
        <Sparkles at={actor.chest} t={t} size={actor.size} colour={look.colour} />
      </>
    );
  }
  if (look.family === "blow" || use.rule === "call-lightning")
    return <Rings at={actor.foot} t={t} size={3} squash={squash} colour={look.colour} />;
  const rolled = !ahead.length || ahead.some((each) => each.type === "to-hit" && each.figure === use.figure);
  if (!rolled)
    return targets.map(({ chest }) => (
      <Shot key={`${chest}`} {...look} from={actor.mouth(chest)} to={chest} t={t} />
    ));
  const [x, y] = actor.mouth(targets[0]?.chest ?? actor.chest);
  const motes = times(10, (n) => {
    const out = 1 - ((t * 2 + n * 0.31) % 1);
    return oval(x + Math.cos(n * 0.63) * out * 2.2, y + Math.sin(n * 0.63) * out * 2.2, 0.16 * (1.2 - out));
  });
  return (
    <g fill={look.colour} stroke="#fff" stroke-width="0.05">
      <circle cx={x} cy={y} r={1.5 * t} fill="url(#flash)" stroke="none" />
      <path d={motes.join("") + oval(x, y, 0.5 * easeOut(t))} />
    </g>
  );
}

function AirStrike({ at: [x, y], t }: { at: Point; t: number }) {
  const [hull, canopy] = UNITS.jet as [string, string];
  return times(3, (n) => {
    const lag = n * 0.07;
    const jet = (when: number): Point => [
      x - 26 + (when - lag) * 62,
      y - 4.4 + (n % 2 ? -1.3 : n * 0.5) + (when - 0.4) ** 2 * -8,
    ];
    const hit: Point = [x + (n - 1) * 0.9, y + (n % 2) * 1.2 - 0.5];
    return (
      <g key={n}>
        <path d={`M${jet(t - 0.16)}L${jet(t - 0.015)}`} stroke="#fffa" stroke-width="0.14" />
        <g transform={`translate(${jet(t)}) scale(0.026) translate(0 -12)`} stroke={INK} stroke-width="2.5">
          <path d={hull} fill="#aab6c2" />
          <path d={canopy} fill="#33405c" />
        </g>
        {t < 0.55 + lag && (
          <Shot
            family="missiles"
            colour="#e8e0d2"
            from={jet(0.25 + lag)}
            to={hit}
            t={span(t, 0.22 + lag, 0.72 + lag)}
          />
        )}
        <Fireball at={hit} t={span(t, 0.44 + lag, 0.86 + lag)} size={1.3} />
      </g>
    );
  });
}
