import { counted } from "../ui/words";
import type { Shelf } from "./api";

export function Streaks({ shelf: { days, first_tries } }: { shelf: Shelf }) {
  return (
    <dl class="streaks">
      <div class="card">
        <dt>Daily streak</dt>
        <dd>
          <b class="score">{counted(days.now, "day")}</b> <span class="faint">best {days.best}</span>
        </dd>
      </div>
      <div class="card">
        <dt>First tries in a row</dt>
        <dd>
          <b class="score">{first_tries.now}</b> <span class="faint">best {first_tries.best}</span>
        </dd>
      </div>
    </dl>
  );
}

/** The seven days that end with `day`. */
export function Week({ week, day }: { week: boolean[]; day: string }) {
  return (
    <ol class="plain week" aria-label="The last seven days">
      {week.map((solved, index) => {
        const date = new Date(Date.parse(day) + (index - week.length + 1) * 86_400_000);
        return (
          <li key={index} class={solved ? "done" : ""}>
            {date.toLocaleDateString("en", { weekday: "short", timeZone: "UTC" })}
            <span class="unseen">{solved ? ": solved" : ": not solved"}</span>
          </li>
        );
      })}
    </ol>
  );
}
