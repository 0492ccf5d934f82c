import { useState } from "preact/hooks";
import type { Figure, Schemas } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Dialog } from "../ui/Dialog";
import { Check } from "../ui/Inputs";
import { length } from "../ui/units";
import type { RealGame } from "./useRealGame";

type Entry = Schemas["Number"];

/** Shows every number of the game, and lets any be put right. `first` is the owner to begin with. */
export function Corrections({ game, first, onClose }: { game: RealGame; first: string; onClose(): void }) {
  const { numbers, view, ask } = game.state;
  const owners = [...new Set(numbers.map(({ owner }) => owner))];
  const [owner, setOwner] = useState(first || owners[0]);
  const [values, setValues] = useState<Record<string, number>>({});
  const changed = numbers.filter(({ key, value }) => (values[key] ?? value) !== value);
  const figure = view.game === "rampage" ? view.figures.find(({ label }) => label === owner) : undefined;
  const dials = (seldom: boolean) =>
    numbers
      .filter((entry) => entry.owner === owner && entry.seldom === seldom)
      .map((entry) => (
        <Dial
          key={entry.key}
          entry={entry}
          value={values[entry.key] ?? entry.value}
          onChange={(value) => setValues({ ...values, [entry.key]: value })}
        />
      ));

  function correct() {
    const corrected = changed.map(({ key, value }) => [key, values[key] ?? value]);
    game.reply({ type: "correction", values: Object.fromEntries(corrected) });
    onClose();
  }

  return (
    <Dialog title="Correct a number" onClose={onClose}>
      <fieldset class="answers" aria-label="Whose">
        {owners.map((each) => (
          <button
            key={each}
            type="button"
            class="answer"
            aria-pressed={each === owner}
            onClick={() => setOwner(each)}
          >
            {each}
          </button>
        ))}
      </fieldset>
      {figure && <Profile figure={figure} />}
      {dials(false)}
      {dials(true).length > 0 && (
        <details>
          <summary>More numbers</summary>
          <div class="stack">{dials(true)}</div>
        </details>
      )}
      <button
        type="button"
        class="primary big confirm"
        disabled={!changed.length || !ask || game.busy}
        onClick={correct}
      >
        {changed.length > 1 ? `Correct ${changed.length} numbers` : "Correct it"}
      </button>
    </Dialog>
  );
}

function Profile({ figure }: { figure: Figure }) {
  return (
    <p class="row faint">
      <span>
        Distance {figure.distance}, Strength {figure.strength}, Dexterity {figure.dexterity}, Toughness{" "}
        {figure.toughness}, reach {length(figure.reach)}.
      </span>
      {figure.owned.map(({ rule, name, choice }) => (
        <RuleLink key={rule + choice} rule={rule}>
          {name}
        </RuleLink>
      ))}
    </p>
  );
}

function Dial({ entry, value, onChange }: { entry: Entry; value: number; onChange(value: number): void }) {
  const { label, least, most } = entry;
  if (entry.switch)
    return (
      <Check checked={value > 0} onChange={(on) => onChange(+on)}>
        {label}
      </Check>
    );
  const set = (next: number) => onChange(Math.max(least, Math.min(most, Math.round(next) || 0)));
  return (
    <div class={value === entry.value ? "dial" : "dial changed"}>
      <span>{label}</span>
      <button
        type="button"
        aria-label={`${label}: less`}
        disabled={value <= least}
        onClick={() => set(value - 1)}
      >
        −
      </button>
      <input
        type="number"
        aria-label={label}
        {...{ value }}
        min={least}
        max={most}
        onFocus={(event) => event.currentTarget.select()}
        onInput={({ currentTarget }) => currentTarget.value !== "" && set(+currentTarget.value)}
      />
      <button
        type="button"
        aria-label={`${label}: more`}
        disabled={value >= most}
        onClick={() => set(value + 1)}
      >
        +
      </button>
    </div>
  );
}
