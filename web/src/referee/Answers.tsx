import { inUnits } from "../ui/units";
import type { Row } from "./api";

interface Props {
  row: Row;
  chosen: string[];
  onChange(values: string[]): void;
  /** The question is shown elsewhere. */
  bare?: boolean;
  /** A line can be spared for a group. */
  roomy?: boolean;
}

const FEW = 3;
const A_LINE = 7;

/** A question's answers, as buttons. A large group of them is folded away. */
export function Answers({ row, chosen, onChange, bare, roomy }: Props) {
  const toggled = (value: string) =>
    chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value];
  const buttons = (answers: Row["answers"], prefix = "") =>
    answers.map(({ value, label }) => (
      <button
        key={value}
        type="button"
        class="answer"
        aria-pressed={chosen.includes(value)}
        onClick={() => onChange(row.many ? toggled(value) : [value])}
      >
        {prefix}
        {inUnits(label)}
      </button>
    ));
  const groups = [...new Set(row.answers.map(({ group }) => group))].filter(Boolean);
  const counted = row.answers.every(({ label, group }) => !group && label.length <= 2);
  const loose = row.answers.filter(({ group }) => !group);
  return (
    <fieldset class={`answers${bare ? " bare" : counted ? " counted" : ""}`} aria-label={inUnits(row.prompt)}>
      {!bare && <span class="question">{inUnits(row.prompt)}</span>}
      {buttons(loose)}
      {groups.map((group) => {
        const answers = row.answers.filter((answer) => answer.group === group);
        if (answers.length <= FEW) return buttons(answers, `${group} `);
        if (bare || (roomy && answers.length <= A_LINE))
          return (
            <div key={group} class="numbered">
              <span class="question">{group}</span>
              {buttons(answers)}
            </div>
          );
        const picked = answers.filter(({ value }) => chosen.includes(value)).map(({ label }) => label);
        return (
          <details key={group}>
            <summary class={picked.length ? "picked" : ""}>
              {group} {picked.join(", ")}
            </summary>
            <div class="numbered">{buttons(answers)}</div>
          </details>
        );
      })}
    </fieldset>
  );
}
