import { useState } from "preact/hooks";
import type { Schedule } from "../api/leagues";
import { ClockFields } from "../lobby/ClockFields";
import { Dialog } from "../ui/Dialog";
import { Check, NumberField, TextField } from "../ui/Inputs";
import { Problem } from "../ui/Notice";
import { Select } from "../ui/Select";
import { DAY, duration, HOUR, MINUTE } from "../ui/times";
import { Cards } from "./Cards";
import { type Desk, useChange } from "./useLeague";
import { FORMATS } from "./words";

const ROUND_TIMES = [30 * MINUTE, HOUR, 2 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY];

interface Props {
  schedule: Schedule;
  /** Its format and number of rounds are then fixed. */
  started?: boolean;
  onChange(changes: Partial<Schedule>): void;
}

export function NameField({ schedule, onChange }: Props) {
  return (
    <TextField
      label="Name of the league"
      placeholder="Thursday Night Monsters"
      value={schedule.name}
      onChange={(name) => onChange({ name })}
    />
  );
}

export function ScheduleFields({ schedule, started, onChange }: Props) {
  const { format, rounds, round_seconds = 7 * DAY, clock = null } = schedule;
  return (
    <>
      {!started && (
        <Cards
          title="Format"
          options={FORMATS}
          value={format}
          onChange={(format) => onChange({ format, rounds: null })}
        />
      )}
      <section class="stack">
        <h2>Pace</h2>
        <div class="card stack">
          <div class="row">
            <Select
              label="Time for each round"
              value={`${round_seconds}`}
              options={[...new Set([...ROUND_TIMES, round_seconds])].map((each) => [
                `${each}`,
                duration(each),
              ])}
              onChange={(seconds) => onChange({ round_seconds: +seconds })}
            />
            {format === "swiss" && !started && (
              <NumberField
                label="Rounds"
                placeholder="auto"
                value={rounds ?? undefined}
                onChange={(rounds) => onChange({ rounds })}
              />
            )}
            <ClockFields clock={clock} onChange={(clock) => onChange({ clock })} />
          </div>
          <Check checked={Boolean(schedule.automatic)} onChange={(automatic) => onChange({ automatic })}>
            Start each round as soon as the last is over
          </Check>
          <Check checked={Boolean(schedule.late_entries)} onChange={(on) => onChange({ late_entries: on })}>
            Let players join after the start
          </Check>
        </div>
      </section>
    </>
  );
}

export function ScheduleDialog({ desk, onClose }: { desk: Desk; onClose(): void }) {
  const { name, format, status, terms } = desk.league;
  const { rounds, round_seconds, automatic, late_entries, clock } = terms;
  const [schedule, setSchedule] = useState<Schedule>({
    ...{ name, format, rounds, round_seconds, automatic, late_entries, clock },
  });
  const { busy, error, change } = useChange(desk, onClose);
  const onChange = (changes: Partial<Schedule>) => setSchedule((last) => ({ ...last, ...changes }));
  const started = status !== "open";

  function save(event: Event) {
    event.preventDefault();
    change(() => desk.api.reschedule(schedule));
  }

  return (
    <Dialog title="Change the terms" onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <NameField {...{ schedule, onChange }} />
        <ScheduleFields {...{ schedule, started, onChange }} />
        {started && (
          <p class="faint">This round keeps its deadline, and a game that has been opened keeps its clock.</p>
        )}
        <Problem>{error}</Problem>
        <button type="submit" class="primary" disabled={busy}>
          Save the terms
        </button>
      </form>
    </Dialog>
  );
}
