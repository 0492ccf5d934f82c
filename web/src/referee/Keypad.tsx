import type { Ask } from "./api";
import { Shot } from "./Shot";
import type { RealGame } from "./useRealGame";

/** The faces of a die, or the counts of several. */
export function Keypad({ game, ask: { kind, row, shot } }: { game: RealGame; ask: Ask }) {
  return (
    <>
      {shot && <Shot shot={shot} />}
      <fieldset
        class={`keypad of-${row?.answers.length}`}
        aria-label={kind === "die" ? "The die shows" : "How many"}
      >
        {row?.answers.map(({ value, label, good }) => (
          <button
            key={value}
            type="button"
            class={`${good ? "good" : ""}${label.length > 2 ? " wordy" : ""}`}
            onClick={() => game.reply({ type: "told", values: [value] })}
          >
            {label}
          </button>
        ))}
      </fieldset>
    </>
  );
}
