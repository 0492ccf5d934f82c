import { useEffect, useRef, useState } from "preact/hooks";
import type { Decision, RampageView } from "../api/types";
import { lastUndo } from "../table/undo";
import type { Table, Turn } from "../table/useTable";
import { useStored } from "../ui/stored";
import { fieldOf } from "./draft";
import type { Strike } from "./useOutlook";

/** The key of the preference. */
export const OBVIOUS_ANSWERS = "obvious-answers";

/** Answers the decisions that need no thought: the obvious ones, and an attack that came with a move. */
export interface Autoplay {
  /** The decision, if it is one for the player. */
  turn: Turn | null;
  /** What was done for the player since their last move. */
  told: string[];
  /** The attack that the deciding figure means to make later in its turn. */
  intended?: Strike;
  intend(strike: Strike | null): void;
  enabled: boolean;
  enable(on: boolean): void;
}

export function useAutoplay(table: Table, view: RampageView): Autoplay {
  const [enabled, enable] = useStored(OBVIOUS_ANSWERS, true);
  const [told, setTold] = useState<string[]>([]);
  const [intentions, setIntentions] = useState<Record<string, { round: number; strike: Strike } | null>>({});
  const { turn } = table;
  const figure = turn?.decision.figure ?? "";
  const intend = (strike: Strike | null) =>
    setIntentions((last) => ({ ...last, [figure]: strike && { round: view.round, strike } }));

  const takenBack = turn?.decision.number === lastUndo(table.id);
  const intention = intentions[figure];
  const intended = intention?.round === view.round && !takenBack ? intention.strike : undefined;

  // Settled once for each decision, so that a prompt never vanishes under the player's hand.
  const settled = useRef<{ number?: number; answer: Answer | null }>({ answer: null });
  if (turn && settled.current.number !== turn.decision.number) {
    const obvious = enabled ? turn.decision.guidance?.obvious : null;
    const answer = takenBack ? null : ((intended && following(turn.decision, intended)) ?? obvious ?? null);
    settled.current = { number: turn.decision.number, answer };
  }
  if (table.problem) settled.current.answer = null; // it was refused, so the player must see the decision
  const answer = turn && settled.current.answer;

  useEffect(() => {
    if (takenBack) setIntentions({});
    if (!turn || !answer) return;
    const { text, move } = answer;
    if (text) setTold((last) => [...last.filter((each) => each !== text), text].slice(-2));
    if (intended?.kind === turn.decision.kind) intend(null);
    turn.play(move);
  }, [turn?.decision.number]);

  function play(move: string) {
    setTold([]);
    if (intended?.kind === turn?.decision.kind) intend(null);
    turn?.play(move);
  }
  return { turn: turn && !answer ? { ...turn, play } : null, told, intended, intend, enabled, enable };
}

interface Answer {
  move: string;
  text?: string;
}

/** The intended attack, if it is still as good as it looked; or a pass, if nothing is lost on the way to it. */
export function following({ kind, offers, guidance }: Decision, strike: Strike): Answer | null {
  if (kind !== strike.kind) {
    const onTheWay = kind === "movement" || (kind === "ranged" && strike.kind === "close");
    return onTheWay && !guidance?.proposed ? { move: "pass" } : null;
  }
  const offer = offers?.find((each) => each.rule === strike.rule && !each.refusal);
  const field = fieldOf(offer, "targets");
  const aim = field?.candidates.find((each) => each.id === strike.target && !each.refusal);
  const asGood = !field || (aim && (aim.attack?.chance ?? 0) >= (strike.preview.chance ?? 0));
  return offer && strike.ready && asGood ? { move: strike.preview.move } : null;
}
