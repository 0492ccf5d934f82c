import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Figure, Offer, Point, Preview, RampageView, Schemas } from "../api/types";
import type { Turn } from "../table/useTable";
import { begin, type Draft, faced, fieldOf, missing, spelt, withPoint, withTarget } from "./draft";
import { bearing, beside, thing, towardEnemy } from "./geometry";

/** The move in the making, with the server's preview of it. */
export interface Plan {
  figure: Figure;
  offers: Offer[];
  draft: Draft | null;
  preview: Preview | null;
  /** What to do next, or why the move cannot be made. */
  advice: string | null;
  /** Where the figure would stand and face, if this move can turn it. */
  stance: { at: Point; facing: number } | null;
  /** The finished move. */
  move: string | null;
  choose(offer: Offer): void;
  change(draft: Draft): void;
  point(at: Point, id: string | null): void;
  turnTo(facing: number): void;
}

export function usePlan(turn: Turn | null, view: RampageView): Plan | null {
  const number = turn?.decision.number;
  const offers = turn?.decision.offers ?? [];
  const figure = view.figures.find((each) => each.id === turn?.decision.figure);
  const enemies = view.figures.filter((each) => each.side !== figure?.side).map((each) => each.id);
  const usable = offers.filter((offer) => !offer.refusal);
  const opening = useMemo(() => {
    const drafts = usable.map((offer) => begin(offer, enemies));
    const moving = drafts.find((draft) => fieldOf(draft.offer, "path"));
    return (
      moving ?? drafts.find((draft) => draft.targets.some((id) => enemies.includes(id))) ?? drafts[0] ?? null
    );
  }, [number]);
  const [edited, setEdited] = useState<{ number?: number; draft: Draft; chosen: boolean } | null>(null);
  const { draft, chosen } = edited && edited.number === number ? edited : { draft: opening, chosen: false };
  const change = (next: Draft, byHand = chosen) => setEdited({ number, draft: next, chosen: byHand });

  const facingField = fieldOf(draft?.offer, "facing");
  const lacking = draft && missing(draft);
  const text = draft && !lacking ? spelt(draft) : null;
  const answer = usePreview(turn, text && facingField?.required ? faced(text, 0) : text);
  const preview = answer?.preview ?? null;

  // Until the player picks a way of moving, a click beyond walking range tries running.
  const [walk, run] = usable.filter((offer) => fieldOf(offer, "path"));
  useEffect(() => {
    if (!chosen && run && draft && draft.offer === walk && preview?.arrives === false)
      change({ ...draft, offer: run });
  }, [preview]);

  if (!turn || !figure) return null;
  const placed = fieldOf(draft?.offer, "points") ? draft?.points.at(-1) : undefined;
  const at = preview?.path.at(-1) ?? placed ?? figure.at;
  const still = fieldOf(draft?.offer, "path") && !preview;
  const facing = at && (draft?.facing ?? (still ? figure.facing : towardEnemy(view, figure, at)));
  const stance = facingField && at && facing !== null ? { at, facing } : null;
  const full = preview && (facingField?.required ? text : preview.move);

  return {
    figure,
    offers,
    draft,
    preview,
    stance,
    advice: lacking ?? answer?.refusal ?? null,
    move: full && stance ? faced(full, stance.facing) : full,
    change,
    choose(offer) {
      const fresh = begin(offer, enemies);
      const sameGoal = fieldOf(offer, "path") && !fresh.targets.length;
      change({ ...fresh, goal: sameGoal ? (draft?.goal ?? null) : null }, true);
    },
    point(clicked, id) {
      if (!draft) return;
      const spot = (fieldOf(draft.offer, "path") && beside(view, figure, id)) || clicked;
      const targets = fieldOf(draft.offer, "targets");
      const direction = fieldOf(draft.offer, "direction");
      if (id && targets?.candidates.some((candidate) => candidate.id === id)) change(withTarget(draft, id));
      else if (direction) {
        const from = thing(view, draft.targets[0] ?? figure.id)?.at ?? spot;
        change({ ...draft, choices: { ...draft.choices, [direction.key]: `${bearing(from, spot)}` } });
      } else if (!chosen && walk && !draft.points.length)
        change(withPoint({ ...draft, offer: walk, facing: null }, spot));
      else if (fieldOf(draft.offer, "path") || fieldOf(draft.offer, "points")) change(withPoint(draft, spot));
      else if (stance) change({ ...draft, facing: bearing(stance.at, spot) });
    },
    turnTo(degrees) {
      if (!draft) return;
      const onTheSpot = still && !draft.goal && usable.find((offer) => fieldOf(offer, "facing")?.required);
      change({ ...(onTheSpot ? begin(onTheSpot, []) : draft), facing: degrees });
    },
  };
}

/** The server's word on `move`, once it has come. */
function usePreview(turn: Turn | null, move: string | null): Schemas["Previewed"] | null {
  const key = `${turn?.decision.number} ${move}`;
  const [answer, setAnswer] = useState<{ key: string; previewed: Schemas["Previewed"] } | null>(null);
  const latest = useRef(key);
  latest.current = key;
  useEffect(() => {
    if (!turn || !move) return;
    turn.api
      .preview(turn.decision.number, move)
      .catch((error: Error) => ({ preview: null, refusal: error.message }))
      .then((previewed) => latest.current === key && setAnswer({ key, previewed }));
  }, [key]);
  return answer?.key === key ? answer.previewed : null;
}
