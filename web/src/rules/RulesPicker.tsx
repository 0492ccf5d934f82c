import "./rules.css";
import { useId } from "preact/hooks";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { hasDraft } from "../versions/drafts";
import { putInForce, rulesInForce, useUnderRules } from "./inForce";

/** Shows and changes the rules in force. It belongs on every page that they affect. */
export function RulesPicker({ editing }: { editing?: boolean }) {
  const { data, error } = useUnderRules(rulesInForce);
  const job = useJob();
  const sentence = useId();
  const group = (label: string, own: boolean) => {
    const options = data?.options.filter((option) => option.own === own) ?? [];
    return (
      options.length > 0 && (
        <optgroup label={label}>
          {options.map(({ choice, title, sentence }) => (
            <option key={choice} value={choice} title={sentence}>
              {title}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  return (
    <div class="rules-picker row bottom screen-only">
      <label class="field">
        <span>Rules in force</span>
        <select
          aria-label="Rules in force"
          aria-describedby={sentence}
          value={data?.choice}
          disabled={!data}
          onChange={({ currentTarget: { value } }) => job.run(() => putInForce(value))}
        >
          {group("Built in", false)}
          {group("Your house rules", true)}
        </select>
      </label>
      <p class="faint grow wraps">
        <span id={sentence}>{data?.sentence}</span> {!editing && <a href="#/house-rules">House rules</a>}
        {!editing && data && hasDraft(data.choice) && <b> Your changes there are not applied yet.</b>}
      </p>
      <Problem>{job.error || error}</Problem>
      {!editing && data && data.skipped.length > 0 && (
        <p class="problem">
          Skipped, while the rest apply: {data.skipped.slice(0, 3).map(({ text }) => `${text} `)}
          {data.skipped.length > 3 && `There are ${data.skipped.length - 3} more.`}
        </p>
      )}
    </div>
  );
}
