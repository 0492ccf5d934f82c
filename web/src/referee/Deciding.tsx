import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Problem } from "../ui/Notice";
import { useAnswer } from "../ui/requests";
import { inUnits } from "../ui/units";
import { Answers } from "./Answers";
import type { Ask, Intent } from "./api";
import { Shot } from "./Shot";
import type { RealGame } from "./useRealGame";

type Deed = Schemas["Deed"];
type Slip = Schemas["Slip"];

const bare = (action: string): Intent => ({ type: "intent", action, picks: {} });

export function Deciding({ game, ask }: { game: RealGame; ask: Ask }) {
  // Null until the player changes the slip that came with the question.
  const [intent, setIntent] = useState<Intent | null>(null);
  const [last, setLast] = useState(ask.slip);
  const { number } = game.state;
  const filled = useAnswer(intent && (() => game.api.slip(number, intent)), JSON.stringify(intent));
  const current = intent ? filled.data : ask.slip;
  if (current && current !== last) setLast(current);
  const action = intent?.action ?? ask.slip?.intent.action;
  const slip = current ?? (last?.intent.action === action ? last : null);

  const choose = (deed: Deed) =>
    deed.at_once ? game.reply(bare(deed.action)) : setIntent(bare(deed.action));
  const open = ask.deeds.filter((deed) => !deed.refusal && !deed.passes);
  const barred = ask.deeds.filter((deed) => deed.refusal);
  const groups = [...new Set(open.map(({ group }) => group))];
  const alone = open.length === 1 && slip;
  return (
    <>
      <div class="scrolls">
        {!alone &&
          groups.map((group) => (
            <fieldset key={group} class={slip ? "deeds tabs" : "deeds"} aria-label={group || "Actions"}>
              {group && <span class="question">{group}</span>}
              {open
                .filter((deed) => deed.group === group)
                .map((deed) => (
                  <button
                    key={deed.action}
                    type="button"
                    class="deed"
                    aria-pressed={deed.at_once ? undefined : deed.action === action}
                    onClick={() => choose(deed)}
                  >
                    {deed.title} {deed.detail && <small>{inUnits(deed.detail)}</small>}
                  </button>
                ))}
            </fieldset>
          ))}
        {slip && (
          <Rows
            slip={slip}
            picks={intent?.picks ?? {}}
            onPick={(key, values) =>
              setIntent({ ...slip.intent, picks: { ...intent?.picks, [key]: values } })
            }
          />
        )}
        {!slip && open.length <= 2 && ask.key.startsWith("reaction") && (
          <p class="row faint">
            Rules:
            {open.map(({ action }) => (
              <RuleLink key={action} rule={action} />
            ))}
          </p>
        )}
        {barred.length > 0 && (
          <details class="faint">
            <summary>Not now: {barred.map(({ title }) => title).join(", ")}</summary>
            {barred.map(({ action, refusal }) => (
              <p key={action}>{inUnits(refusal)}</p>
            ))}
          </details>
        )}
      </div>
      {slip?.shots.slice(0, 3).map((shot) => (
        <Shot key={shot.target} shot={shot} />
      ))}
      {slip && slip.shots.length > 3 && <p class="faint">And {slip.shots.length - 3} more.</p>}
      <Problem>{filled.error || inUnits(slip?.refusal)}</Problem>
      <div class="commit">
        {ask.deeds
          .filter((deed) => deed.passes)
          .map((deed) => (
            <button key={deed.action} type="button" class="deed" onClick={() => choose(deed)}>
              {deed.title}
            </button>
          ))}
        {slip && (
          <button
            type="button"
            class="deed primary"
            disabled={!current || Boolean(slip.refusal)}
            onClick={() => game.reply(slip.intent)}
          >
            {slip.title} {slip.cost && <small>{inUnits(slip.cost)}</small>}
          </button>
        )}
      </div>
    </>
  );
}

interface RowsProps {
  slip: Slip;
  /** What has been tapped, which may be ahead of the slip. */
  picks: Intent["picks"];
  onPick(key: string, values: string[]): void;
}

function Rows({ slip, picks, onPick }: RowsProps) {
  const rows = (seldom: boolean) =>
    slip.rows
      .filter((row) => row.seldom === seldom)
      .map((row) => {
        const tapped = picks[row.key];
        const fits = tapped?.every((value) => row.answers.some((answer) => answer.value === value));
        const chosen = tapped && fits ? tapped : row.chosen;
        return (
          <Answers key={row.key} row={row} chosen={chosen} onChange={(values) => onPick(row.key, values)} />
        );
      });
  return (
    <>
      {rows(false)}
      <details class="faint">
        <summary>
          {slip.conditions.length ? `Only if ${inUnits(slip.conditions.join(", "))}` : "The rule"}
        </summary>
        <p>{inUnits(slip.text)}</p>
        {rows(true)}
      </details>
    </>
  );
}
