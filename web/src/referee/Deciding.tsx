import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { useRule } from "../rules/RuleLink";
import { Problem } from "../ui/Notice";
import { useAnswer } from "../ui/requests";
import { inUnits } from "../ui/units";
import { Answers } from "./Answers";
import type { Ask, Intent } from "./api";
import { Keypad } from "./Keypad";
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

  // Beside an open slip they look like tabs, so none of them may spend anything.
  const playsAtOnce = (deed: Deed) => deed.at_once && (deed.passes || !ask.slip);
  const choose = (deed: Deed) => (playsAtOnce(deed) ? game.reply : setIntent)(bare(deed.action));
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
                    aria-pressed={playsAtOnce(deed) ? undefined : deed.action === action}
                    onClick={() => choose(deed)}
                  >
                    {deed.title}{" "}
                    {deed.detail && !(slip && deed.at_once) && <small>{inUnits(deed.detail)}</small>}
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
        {!slip && game.state.view.game === "rampage" && (
          <details class="faint">
            <summary>What {open.length > 1 ? "they do" : "it does"}</summary>
            {open.map((deed) => (
              <Explained key={deed.action} deed={deed} />
            ))}
          </details>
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
          .filter((deed) => deed.passes && !ask.if_passed)
          .map((deed) => (
            <button key={deed.action} type="button" class="deed" onClick={() => choose(deed)}>
              {deed.title}
            </button>
          ))}
        {slip && (
          <button
            type="button"
            class={ask.if_passed ? "deed" : "deed primary"}
            disabled={!current || Boolean(slip.refusal)}
            onClick={() => game.reply(slip.intent)}
          >
            {slip.title} {slip.cost && <small>{inUnits(slip.cost)}</small>}
          </button>
        )}
      </div>
      {ask.if_passed && (
        <>
          <h2>If not, {inUnits(ask.if_passed.prompt)}</h2>
          <Keypad game={game} ask={ask.if_passed} />
        </>
      )}
    </>
  );
}

function Explained({ deed }: { deed: Deed }) {
  return (
    <p>
      <b>{deed.title}.</b> {inUnits(useRule(deed.action)?.text)}
    </p>
  );
}

interface RowsProps {
  slip: Slip;
  /** What has been tapped, which may be ahead of the slip. */
  picks: Intent["picks"];
  onPick(key: string, values: string[]): void;
}

function Rows({ slip, picks, onPick }: RowsProps) {
  // Wounds speak for themselves. Anything else needs its rule.
  const wounding = slip.shots.some(({ effect }) => effect);
  const onlyIf = slip.conditions.length ? `Only if ${inUnits(slip.conditions.join(", "))}` : "";
  const rows = (seldom: boolean) =>
    slip.rows
      .filter((row) => row.seldom === seldom && (row.many || row.answers.length > 1 || !slip.shots.length))
      .map((row) => {
        const tapped = picks[row.key];
        const fits = tapped?.every((value) => row.answers.some((answer) => answer.value === value));
        const chosen = tapped && fits ? tapped : row.chosen;
        return (
          <Answers
            key={row.key}
            roomy={slip.rows.every(({ many }) => !many)}
            row={row}
            chosen={chosen}
            onChange={(values) => onPick(row.key, values)}
          />
        );
      });
  return (
    <>
      {rows(false)}
      {!wounding && <p class="faint">{inUnits(slip.text)}</p>}
      {wounding || slip.rows.some(({ seldom }) => seldom) ? (
        <details class="faint">
          <summary>{onlyIf || (wounding ? "The rule" : "The target number")}</summary>
          {wounding && <p>{inUnits(slip.text)}</p>}
          {rows(true)}
        </details>
      ) : (
        onlyIf && <p class="faint">{onlyIf}</p>
      )}
    </>
  );
}
