import type { TimeControl } from "../api/types";
import { Select } from "../ui/Select";
import { DAY, duration, HOUR, MINUTE } from "../ui/times";

const SECONDS = [
  10,
  20,
  30,
  MINUTE,
  2 * MINUTE,
  5 * MINUTE,
  15 * MINUTE,
  HOUR,
  DAY,
  3 * DAY,
  7 * DAY,
  14 * DAY,
];
const TIMES = [["", "No clock"] as const, ...SECONDS.map((each) => [`${each}`, duration(each)] as const)];
const OUTCOMES = [
  ["bot", "The computer moves"],
  ["forfeit", "The player forfeits"],
] as const;

interface Props {
  clock: TimeControl | null;
  onChange(clock: TimeControl | null): void;
}

export function ClockFields({ clock, onChange }: Props) {
  return (
    <div class="row">
      <Select
        label="Time for each decision"
        value={`${clock?.seconds ?? ""}`}
        options={TIMES}
        onChange={(seconds) => onChange(seconds ? { on_expiry: "bot", ...clock, seconds: +seconds } : null)}
      />
      {clock && (
        <Select
          label="When it runs out"
          value={clock.on_expiry}
          options={OUTCOMES}
          onChange={(on_expiry) => onChange({ ...clock, on_expiry })}
        />
      )}
    </div>
  );
}
