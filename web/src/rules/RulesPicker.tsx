import "./rules.css";
import { useId, useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { hasDraft } from "../versions/drafts";
import { putInForce, rulesInForce, useUnderRules } from "./inForce";

/** Shows and changes the rules in force. It belongs on every page that they affect. */
export function RulesPicker({ editing }: { editing?: boolean }) {
  const { data, error } = useUnderRules(rulesInForce);
  const job = useJob();
  const sentence = useId();
  const [listing, setListing] = useState(false);
  const choose = (choice: string) => job.run(() => putInForce(choice));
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
          onChange={({ currentTarget: { value } }) => choose(value)}
        >
          {group("Built in", false)}
          {group("Your house rules", true)}
        </select>
      </label>
      <p class="faint grow wraps">
        <span id={sentence}>{data?.sentence}</span>{" "}
        <button type="button" class="as-link" onClick={() => setListing(true)}>
          See all
        </button>
        {!editing && (
          <>
            {" "}
            · <a href="#/house-rules">House rules</a>
          </>
        )}
        {!editing && data && hasDraft(data.choice) && <b> Your changes there are not applied yet.</b>}
      </p>
      {listing && (
        <Dialog title="The rules to choose from" onClose={() => setListing(false)}>
          {data?.options.map(({ choice, title, sentence }) => (
            <button
              key={choice}
              type="button"
              class="rules-option wraps"
              aria-current={choice === data.choice}
              onClick={() => {
                setListing(false);
                choose(choice);
              }}
            >
              <b>
                {title} {choice === data.choice && <span class="tag">in force</span>}
              </b>
              {sentence}
            </button>
          ))}
          <p class="faint">The rulebook shows how those in force differ from the classic ones.</p>
        </Dialog>
      )}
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
