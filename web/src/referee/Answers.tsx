import { inUnits } from "../ui/units";
import type { Row } from "./api";

interface Props {
  row: Row;
  chosen: string[];
  onChange(values: string[]): void;
  /** The question is shown elsewhere. */
  bare?: boolean;
}

const SHOWN_AT_ONCE = 4;

/** A question's answers, as buttons. A large group of them is folded away. */
export function Answers({ row, chosen, onChange, bare }: Props) {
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
        if (answers.length < SHOWN_AT_ONCE) return buttons(answers, `${group} `);
        const picked = answers.filter(({ value }) => chosen.includes(value)).map(({ label }) => label);
        return (
          <details key={group} open={bare}>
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
