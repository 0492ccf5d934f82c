import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { League, Pairing, Score } from "../api/leagues";
import { NumberField } from "../ui/Inputs";
import { Problem } from "../ui/Notice";
import { nameOf } from "./words";

type Numbers = (number | undefined)[];
const BLANK: Numbers = [undefined, undefined];

interface Props {
  league: League;
  pairing: Pairing;
  action: string;
  /** A forfeit has no scores, and may be lost by both. */
  forfeit?: boolean;
  busy: boolean;
  error: string;
  onSubmit(score: Score): void;
  children?: ComponentChildren;
}

const both = ([first, second]: Numbers): [number, number] | null =>
  first === undefined && second === undefined ? null : [first ?? 0, second ?? 0];

export function ScoreForm({ league, pairing, action, forfeit, busy, error, onSubmit, children }: Props) {
  const [winner, setWinner] = useState(pairing.score?.winner);
  const [scores, setScores] = useState<Numbers>(pairing.score?.scores ?? BLANK);
  const [earned, setEarned] = useState<Numbers>(pairing.score?.experience ?? BLANK);
  const names = pairing.players.map((player) => nameOf(league, player));
  const won = pairing.players.indexOf(winner ?? -1);
  const behind = won >= 0 && (scores[won] ?? 0) < (scores[1 - won] ?? 0);
  const outcomes = [
    ...pairing.players.map((player, side) => [player, `${names[side]} won`] as const),
    ...(league.format === "knockout" ? [] : [[null, forfeit ? "Both forfeit" : "A draw"] as const]),
  ];
  const fields = (what: string, values: Numbers, set: (values: Numbers) => void) => (
    <div class="row wraps">
      {names.map((name, side) => (
        <NumberField
          key={side}
          label={`${name}'s ${what}`}
          value={values[side]}
          onChange={(value) => set(values.with(side, value))}
        />
      ))}
    </div>
  );

  function submit(event: Event) {
    event.preventDefault();
    if (winner !== undefined) onSubmit({ winner, scores: both(scores), experience: both(earned) });
  }

  return (
    <form class="stack" onSubmit={submit}>
      <fieldset class="row outcomes wraps" aria-label="Who won">
        {outcomes.map(([value, text]) => (
          <button key={text} type="button" aria-pressed={value === winner} onClick={() => setWinner(value)}>
            {text}
          </button>
        ))}
      </fieldset>
      {!forfeit && fields("score", scores, setScores)}
      {!forfeit && behind && (
        <p class="reported wraps">{names[won]} won with the lower score. Are they the right way round?</p>
      )}
      {!forfeit && league.terms.growth && fields("experience", earned, setEarned)}
      {!forfeit && league.tie_breaks.length > 0 && (
        <p class="faint">Scores may be left out. They count only for the last tie-break.</p>
      )}
      {children}
      <Problem>{error}</Problem>
      <button type="submit" class="primary wraps" disabled={busy || winner === undefined}>
        {action}
      </button>
    </form>
  );
}
