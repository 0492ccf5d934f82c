import type { Figure, Point, RampageView } from "../../api/types";
import type { Bearing } from "../../art/Monster";
import { bearing, distance, thing } from "../geometry";
import { altitudeOf } from "../scene/bodies";
import { easeOut, mix, pulse, smooth, span } from "../scene/motion";
import { attackIn, IMPACT } from "./attacks";
import { alongPath, type Beat, between, lastUse } from "./beat";

/** Where a figure is at one instant, and how it holds itself. */
export interface Pose extends Bearing {
  at: Point;
  z: number;
  /** Which way its base faces, and which way it looks. */
  facing: number;
  looking: number;
  /** Degrees that it leans forward, about its feet, and that it has tumbled, about its middle. */
  lean: number;
  spin: number;
  /** 1 when it is flat on its back. */
  fallen: number;
  /** Its height as a share of the usual. */
  stretch: number;
  opacity: number;
  flash: boolean;
  /** How far it has reached out from its base. */
  lunge: Point;
}

export function resting(view: RampageView, figure: Figure, at: Point): Pose {
  const hurt = 1 - figure.wounds / figure.max_wounds;
  const held = view.effects.some(
    (each) => each.figure === figure.id && /^(held|grappled|pinned)$/.test(each.rule),
  );
  return {
    at,
    z: altitudeOf(view, figure) + (held && !figure.prone ? 0.5 : 0),
    facing: figure.facing,
    looking: figure.facing,
    lean: held ? -12 : figure.flying ? 12 : hurt > 0.6 ? 7 : 0,
    spin: 0,
    fallen: Number(figure.prone),
    stretch: 1,
    opacity: 1,
    flash: false,
    lunge: [0, 0],
    hurt,
    stride: figure.flying || held ? 0.7 : 0,
    eyes: held || figure.prone || figure.inside ? "wincing" : undefined,
  };
}

/** Null for a figure that is not on the table. */
export function poseOf(view: RampageView, figure: Figure, beat: Beat | null): Pose | null {
  const was = beat?.before.figures.find(({ id }) => id === figure.id);
  const at = figure.at ?? was?.at;
  if (!at) return null;
  const rest = resting(view, figure, at);
  if (!beat) return rest;
  const { event } = beat;
  const acts = "figure" in event && event.figure === figure.id;
  const suffers = "target" in event && event.target === figure.id;
  if (!figure.at && !acts) return null;
  const carrier = figure.inside && view.figures.find(({ id }) => id === figure.inside);
  if (carrier && !acts && !suffers) return { ...rest, at: poseOf(view, carrier, beat)?.at ?? at };
  return { ...rest, ...(acts ? acting(beat, figure, rest, was) : suffers ? suffering(beat, rest) : {}) };
}

const shudder = (t: number, strength: number): Point => [Math.sin(t * 55) * strength * (1 - t), 0];

function acting(beat: Beat, figure: Figure, rest: Pose, was: Figure | undefined): Partial<Pose> {
  const { event, t, view } = beat;
  const towards = (id: string | undefined) => {
    const other = id === figure.id ? null : thing(view, id);
    return other ? { looking: bearing(rest.at, other.at) } : {};
  };
  switch (event.type) {
    case "move":
      return event.forced && !/lured|wanders|stench|spot/.test(verbOf(beat))
        ? thrown(beat, event.path, rest)
        : travelling(beat, event.path, figure, rest);
    case "place": {
      if (!was?.at)
        return {
          z: rest.z + 9 * (1 - span(t, 0, 0.45) ** 2),
          stretch: 1 - 0.2 * pulse(t, 0.45, 0.8),
          opacity: span(t, 0, 0.2),
          roar: pulse(t, 0.45, 1),
        };
      const solid = Math.abs(2 * t - 1);
      return {
        at: t < 0.5 ? was.at : rest.at,
        opacity: solid,
        stretch: 1.5 - solid * 0.5,
        flash: solid < 0.7,
      };
    }
    case "turn":
    case "goal":
      return {
        roar: pulse(t),
        swing: 60 * pulse(t),
        lean: rest.lean - 6 * pulse(t),
        z: rest.z + (event.type === "goal" ? Math.abs(Math.sin(t * 9.4)) : 0),
      };
    case "use":
      return {
        ...towards(event.targets[0]),
        roar: smooth(span(t, 0, 0.4)),
        lean: -9 * pulse(t),
        swing: 70 * pulse(t),
        stretch: 1 + 0.05 * pulse(t),
      };
    case "to-hit": {
      const target = thing(view, event.target);
      if (attackIn(beat).family !== "blow" || !target)
        return {
          ...towards(event.target),
          roar: 1 - span(t, 0.8, 1),
          lean: -5 * pulse(t, 0.1, 0.9),
          swing: 25,
        };
      const out = smooth(span(t, 0.25, IMPACT)) - smooth(span(t, 0.65, 1)) - 0.3 * pulse(t, 0, 0.3);
      const share =
        (out * Math.min(1.6, distance(rest.at, target.at) * 0.3)) / (distance(rest.at, target.at) || 1);
      const lunge: Point = [(target.at[0] - rest.at[0]) * share, (target.at[1] - rest.at[1]) * share];
      return {
        ...towards(event.target),
        lunge,
        lean: 16 * out,
        roar: pulse(t),
        stride: out,
        swing: 130 * pulse(t, 0, IMPACT + 0.05) + 35 * out,
      };
    }
    case "knockdown":
      return { fallen: span(t, 0, 0.5) ** 2 - 0.12 * pulse(t, 0.5, 0.8), roar: 1 - t };
    case "stand":
      return { fallen: 1 - smooth(t) };
    case "crash":
      return {
        lunge: shudder(t, 0.4),
        eyes: "wincing",
        roar: 1,
        stretch: 1 - 0.15 * pulse(t, 0, 0.4),
        flash: t < 0.2,
      };
    case "destroyed":
      return {
        fallen: was?.prone ? 1 : span(t, 0.2, 0.5) ** 2,
        lunge: shudder(span(t, 0, 0.3), 0.3),
        eyes: "out",
        roar: 0.8,
        flash: t < 0.15,
        opacity: 1 - span(t, 0.8, 1),
      };
    case "vanish":
      return { opacity: 1 - t, stretch: 1 + t * 0.4, flash: true };
    case "poison":
    case "infected":
    case "drained":
      return { lunge: shudder(t, 0.2), eyes: "wincing" };
    default:
      return {};
  }
}

function suffering(beat: Beat, rest: Pose): Partial<Pose> {
  const { event, t } = beat;
  if (event.type === "wound" || event.type === "crash")
    return {
      lean: -16 * pulse(easeOut(t)),
      lunge: shudder(t, 0.25),
      eyes: "wincing",
      roar: pulse(t),
      flash: t < 0.16,
      swing: 50 * pulse(t),
    };
  if (event.type !== "to-hit") return {};
  if (!event.passed)
    return { stretch: 1 - 0.14 * pulse(t, 0.25, 0.9), lean: rest.lean - 8 * pulse(t, 0.25, 0.9) };
  return t < IMPACT ? {} : { lean: -13 * pulse(t, IMPACT, 1), eyes: "wincing", flash: t < IMPACT + 0.1 };
}

/** The word before a move's length, which is all that says how it was made. */
const verbOf = ({ event }: Beat) => event.text.match(/(\w+),? [\d.]+" to /)?.[1] ?? "";

function travelling(beat: Beat, path: Point[], figure: Figure, rest: Pose): Partial<Pose> {
  const { t } = beat;
  const { at, next, gone } = alongPath(path, mix(t, smooth(t), 0.6));
  const heading = distance(at, next) > 0.01 && t < 0.97 ? bearing(at, next) : rest.facing;
  const going = { at, facing: heading, looking: heading };
  const way = verbOf(beat);
  const effort = Math.min(1, 4 * pulse(t));
  if (way === "leaps")
    return {
      ...going,
      z: rest.z + 5 * pulse(t),
      lean: mix(-15, 20, t) * effort,
      stride: effort,
      roar: effort,
    };
  if (way === "rolls") return { ...going, spin: 720 * smooth(t), stretch: 1 - 0.3 * effort };
  if (way === "burrows") return { ...going, stretch: 1 - 0.85 * effort };
  if (way === "zips" || way === "darts")
    return { ...going, lean: 25 * effort, opacity: 1 - 0.5 * effort, flash: true };
  if (figure.flying || way === "flies" || way === "glides") {
    const was = beat.before.figures.find(({ id }) => id === figure.id) ?? figure;
    return {
      ...going,
      z: mix(altitudeOf(beat.before, was), rest.z, t) + 1.2 * pulse(t),
      lean: 22 * effort,
      flap: Math.sin(t * 19),
      stride: 0.7,
    };
  }
  const step = Math.sin(gone * 1.5) * effort;
  return {
    ...going,
    stride: step,
    z: rest.z + 0.22 * Math.abs(step),
    lean: 6 * effort + 2 * step,
    stretch: 1 + 0.03 * Math.cos(gone * 3) * effort,
  };
}

function thrown(beat: Beat, path: Point[], rest: Pose): Partial<Pose> {
  const { t } = beat;
  const [from = rest.at] = path;
  const far = Math.min(1, distance(from, rest.at) / 5);
  const hurled = /^(throw|fling|back-flip)$/.test(lastUse(beat, () => true)?.rule ?? "");
  return {
    at:
      path.length > 2
        ? alongPath(path, easeOut(t)).at
        : between(from, rest.at, hurled ? t : mix(t, easeOut(t), 0.6)),
    looking: far > 0.1 ? bearing(rest.at, from) : rest.looking,
    z: rest.z + (hurled ? 4 : 1.2) * far * pulse(t),
    lean: -32 * far * pulse(t),
    spin: hurled ? -360 * smooth(t) : 0,
    eyes: "wincing",
    roar: 1,
    swing: 80 * pulse(t),
    stride: pulse(t),
  };
}
