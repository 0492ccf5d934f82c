import { useEffect, useState } from "preact/hooks";
import type { Figure, Offer, Point, Preview, RampageView, Schemas } from "../api/types";
import type { Turn } from "../table/useTable";
import { begin, type Draft, fieldOf, missing, withPoint, withTarget } from "./draft";
import { bearing, beside, distance, thing } from "./geometry";
import type { Autoplay } from "./useAutoplay";
import { type Seen, type Strike, useHover, useOutlook } from "./useOutlook";

/** The thing that was pointed at. */
interface Subject {
  id: string;
  /** What can be done to it, once the server has said, and which of that is lit. */
  strikes?: Strike[];
  strike?: Strike;
  /** It is out of reach, and the draft heads for it. */
  heading?: boolean;
  /** Ground that it hides, where the player may have meant to go. */
  behind?: Point;
}

/** The move in the making, with the server's word on it. */
export interface Plan {
  figure: Figure;
  offers: Offer[];
  guidance: Schemas["Guidance"];
  /** The free ways of moving that a click chooses between: a walk and a run, say. */
  paces: Offer[];
  draft: Draft | null;
  subject: Subject | null;
  /** Of the move that Confirm would play, or else of the one under the pointer. */
  preview: Preview | null;
  /** What follows from that move. */
  outlook?: Seen;
  /** What to do next, or why the move cannot be made. */
  advice: string | null;
  /** Where the figure would stand and face, if this move can turn it. */
  stance: { at: Point; facing: number } | null;
  canConfirm: boolean;
  /** The server has yet to answer about what Confirm would play. */
  busy: boolean;
  /** Whether there is a choice of the player's to take back. */
  edited: boolean;
  choose(offer: Offer): void;
  change(draft: Draft): void;
  /** Whether pointing at that thing means the thing, and not the ground behind it. */
  heeds(id: string): boolean;
  /** Pointing again at the same thing, or within `slack` inches of the same spot, confirms. */
  point(at: Point, id: string | null, slack?: number): void;
  hover(at: Point | null): void;
  light(strike: Strike): void;
  turnTo(facing: number): void;
  confirm(): void;
  startAgain(): void;
}

interface Choices {
  draft: Draft | null;
  /** The player picked the action, so pointing fills it in and does not pick another. */
  byHand: boolean;
  subject: string | null;
  heading?: boolean;
  behind?: Point;
  row: number;
  /** Confirmed, and waiting for the server's word. */
  confirmed?: boolean;
}

const isPace = (offer: Offer) => fieldOf(offer, "path") && !fieldOf(offer, "targets") && !offer.energy;

function isBehindBuilding(view: RampageView, id: string, spot: Point): boolean {
  const building = view.buildings.find((each) => each.id === id);
  return Boolean(
    building &&
      ([0, 1] as const).some((axis) => Math.abs(spot[axis] - building.at[axis]) > building.size[axis] / 2),
  );
}

export function usePlan({ turn, intended, intend }: Autoplay, view: RampageView): Plan | null {
  const { number, kind, offers: all, guidance } = turn?.decision ?? {};
  const offers = all ?? [];
  const usable = offers.filter((offer) => !offer.refusal);
  const paces = usable.filter(isPace).slice(0, 2);
  const figure = view.figures.find((each) => each.id === turn?.decision.figure);
  const opened = (offer: Offer) => begin(offer, guidance?.openings[offer.rule]);

  function draftOf({ rule, target, choices }: Strike): Draft | null {
    const offer = usable.find((each) => each.rule === rule);
    if (!offer) return null;
    const draft = withTarget(opened(offer), target);
    return { ...draft, choices: { ...draft.choices, ...choices } };
  }

  const proposed = usable.find((offer) => offer.rule === guidance?.proposed);
  const planned = intended && intended.kind === kind ? draftOf(intended) : null;
  const opening: Choices = {
    draft: planned ?? (proposed ? opened(proposed) : null),
    byHand: Boolean(planned),
    subject: null,
    row: 0,
  };
  const [kept, keep] = useState<{ number?: number; choices: Choices } | null>(null);
  const choices = kept && kept.number === number ? kept.choices : opening;
  const set = (changes: Partial<Choices>) =>
    keep({ number, choices: { ...choices, confirmed: false, ...changes } });
  const { byHand, subject, heading } = choices;

  const [hovered, hover] = useHover();
  const own = choices.draft;
  const finished = own && !missing(own) ? own : null;
  const moves = Boolean(own && (fieldOf(own.offer, "path") || fieldOf(own.offer, "facing")));
  const faster = !byHand && own?.offer === paces[0] ? paces[1] : undefined;
  const from = moves && !heading && !own?.targets.length ? finished : null;
  const aimed = useOutlook(turn, subject ? { draft: from, faster, target: subject } : null).fresh;
  const strike = aimed?.strikes[choices.row];
  const roving =
    !finished && !subject && hovered && own && paces.includes(own.offer) && withPoint(own, hovered);
  const asked = finished || roving || null;
  const { fresh, latest } = useOutlook(turn, asked || kind === "movement" ? { draft: asked, faster } : null);

  const isNow = strike && !strike.first && strike.kind === kind;
  const draft = isNow ? draftOf(strike) : own && { ...own, offer: (asked && latest?.offer) || own.offer };

  // Whoever points at something that is out of reach most likely wants to get nearer.
  const pace = own && paces.includes(own.offer) ? own.offer : paces[0];
  const strays = figure && subject && aimed?.strikes.length === 0 && pace && !from && !heading;
  const goal = strays ? (beside(view, figure, subject) ?? thing(view, subject)?.at) : null;
  useEffect(() => {
    if (pace && goal) set({ draft: { ...begin(pace), goal }, heading: true, confirmed: choices.confirmed });
  }, [`${goal}`]);
  const settled = !goal && (!subject || Boolean(aimed)) && Boolean(strike || !finished || fresh);

  function play(turn: Turn) {
    if (!strike) return finished && fresh?.preview ? turn.play(fresh.preview.move) : set({});
    if (isNow)
      return strike.ready ? turn.play(strike.preview.move) : set({ draft, byHand: true, subject: null });
    intend(strike);
    turn.play(strike.first?.move ?? "pass");
  }
  useEffect(() => {
    if (!turn || !choices.confirmed || !settled) return;
    set({});
    play(turn);
  }, [choices.confirmed, settled]);

  if (!turn || !figure || !guidance) return null;
  const preview = strike ? (strike.first ?? strike.preview) : (latest?.preview ?? null);
  const placed = fieldOf(draft?.offer, "points") ? draft?.points.at(-1) : undefined;
  const at = preview?.path.at(-1) ?? placed ?? figure.at;
  const facing = (strike ? null : draft?.facing) ?? preview?.facing ?? figure.facing;
  const stance = at && (fieldOf(draft?.offer, "facing") || strike?.first) ? { at, facing } : null;
  const lacking = draft && !strike ? missing(draft) : null;
  const change = (next: Draft) =>
    set({ draft: next, subject: null, heading: false, byHand: byHand || Boolean(isNow) });
  const confirm = () => set({ confirmed: true });
  const takesSpots = byHand && draft && !fieldOf(draft.offer, "targets");

  function pointAtThing(id: string, spot: Point | null) {
    const field = fieldOf(draft?.offer, "targets");
    if (draft && byHand && field?.candidates.some((each) => each.id === id)) {
      const again = field.most === 1 && !draft.proposed && draft.targets[0] === id;
      return again ? confirm() : change(withTarget(draft, id));
    }
    if (id === subject) return confirm();
    const behind = spot && paces[0] && isBehindBuilding(view, id, spot) ? spot : undefined;
    set({
      subject: id,
      behind,
      row: 0,
      heading: false,
      draft: heading && own ? { ...own, goal: null } : own,
    });
  }

  function pointAtSpot(spot: Point, slack: number, mover: Figure) {
    const base = isNow && strike.ready ? own : draft;
    if (!base) return set({ subject: null });
    const direction = fieldOf(base.offer, "direction");
    const most = fieldOf(base.offer, "points")?.most;
    const marked = [base.goal, base.goal && at, most === 1 && base.points[0]];
    if (!subject && slack && marked.some((mark) => mark && distance(mark, spot) <= slack)) return confirm();
    if (direction) {
      const origin = thing(view, base.targets[0] ?? mover.id)?.at ?? spot;
      return change({ ...base, choices: { ...base.choices, [direction.key]: `${bearing(origin, spot)}` } });
    }
    if (!byHand && paces[0] && !base.points.length) return change({ ...begin(paces[0]), goal: spot });
    if (fieldOf(base.offer, "path") || most) return change(withPoint(base, spot));
    if (stance) return change({ ...base, facing: bearing(stance.at, spot) });
    set({ subject: null });
  }

  return {
    figure,
    offers,
    guidance,
    paces,
    draft,
    subject: subject
      ? { id: subject, strikes: aimed?.strikes, strike, heading, behind: choices.behind }
      : null,
    preview,
    outlook: strike ? undefined : latest,
    stance,
    advice: strike ? null : (lacking ?? fresh?.refusal ?? null),
    canConfirm: Boolean(strike || (subject && !aimed) || (finished && !fresh?.refusal)),
    busy: !settled,
    edited: choices !== opening,
    change,
    confirm,
    hover,
    startAgain: () => keep(null),
    light: (next) => set({ row: Math.max(0, aimed?.strikes.indexOf(next) ?? 0) }),
    heeds: (id) =>
      // A figure that cannot be dragged must not stand between the player and a target.
      id === figure.id
        ? Boolean(stance || takesSpots)
        : kind !== "deploy" && !(takesSpots && draft.offer.fields.length && id.startsWith("b")),
    choose(offer) {
      const next = opened(offer);
      const goal = fieldOf(offer, "path") && !fieldOf(offer, "targets") ? (own?.goal ?? null) : null;
      const target = subject && fieldOf(offer, "targets")?.candidates.find((each) => each.id === subject);
      const aimedAt = target && !target.refusal ? withTarget(next, subject) : { ...next, goal };
      set({ draft: aimedAt, byHand: true, subject: null, heading: false });
    },
    point(spot, id, slack = 0) {
      const pointsTheWay = takesSpots && draft.offer.fields.some((field) => field.kind !== "choice");
      if (id && id !== figure.id && !pointsTheWay) return pointAtThing(id, slack ? spot : null);
      const nextTo = fieldOf(draft?.offer, "path") && beside(view, figure, id);
      pointAtSpot(nextTo || (id && id !== figure.id && thing(view, id)?.at) || spot, slack, figure);
    },
    turnTo(degrees) {
      const onTheSpot = usable.find((offer) => offer.fields.length === 1 && fieldOf(offer, "facing"));
      const going = strike?.first?.path.at(-1);
      const pace = paces.find((offer) => offer.name === strike?.going);
      if (going && pace) return change({ ...begin(pace), goal: going, facing: degrees });
      const turned =
        own && (finished || !onTheSpot || own.points.length) ? own : onTheSpot && begin(onTheSpot);
      if (turned) change({ ...turned, facing: degrees });
    },
  };
}
