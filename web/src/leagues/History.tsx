import "./history.css";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { moment } from "../ui/times";
import type { Desk } from "./useLeague";

const AT_FIRST = 8;

export function History({ desk: { league, api } }: { desk: Desk }) {
  const [known] = useState(() => new Map<number, Schemas["HistoryLine"]>());
  const [shown, setShown] = useState(AT_FIRST);
  const job = useJob();
  for (const line of league.history) known.set(line.number, line);
  const lines = [];
  for (let line = league.history[0]; line && lines.length < shown; line = known.get(line.number - 1))
    lines.push(line);
  const oldest = lines.at(-1)?.number ?? 1;

  async function more() {
    const older = (await api.history(oldest)).lines;
    for (const line of older) known.set(line.number, line);
    setShown(lines.length + older.length);
  }

  return (
    <section class="stack last">
      <h2>History</h2>
      <ol class="card plain history wraps" aria-label="History">
        {lines.map(({ number, at, text, ruling }) => (
          <li key={number} class={ruling ? "ruling" : ""}>
            <time class="faint">{moment(at)}</time>
            <span>{text}</span>
          </li>
        ))}
      </ol>
      {oldest > 1 && (
        <button type="button" disabled={job.busy} onClick={() => job.run(more)}>
          Show earlier history
        </button>
      )}
      <Problem>{job.error}</Problem>
    </section>
  );
}
