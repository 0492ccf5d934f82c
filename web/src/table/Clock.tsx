import "./clock.css";
import { useEffect, useState } from "preact/hooks";
import { serverTime } from "../api/time";
import { countdown, duration } from "../ui/times";
import type { Table } from "./useTable";

const URGENT = 10; // seconds

/** The time left for the open decision. The server keeps it; this only shows it. */
export function Clock({ table }: { table: Table }) {
  const { clock, deadline, decision, result, view } = table.state;
  const now = useNow(Boolean(deadline));
  const league = table.room?.league;
  const back = league && !result && <a href={`#/league/${league}`}>The league</a>;
  if (!clock) return back ? <p class="clock-note">{back}</p> : null;
  if (result) return null;
  const then = clock.on_expiry === "bot" ? "the computer moves" : "forfeit";
  const terms = `${duration(clock.seconds)} a decision, then ${then}`;
  const missed = clock.late !== null && `${view.names[clock.late]} ran out of time, so the computer moved`;
  // Any more than the full time is the allowance for watching the last moves.
  const left = decision && deadline ? Math.max(0, Math.min(clock.seconds, deadline - now)) : null;
  const urgent = left !== null && left < Math.min(URGENT, clock.seconds / 2);
  return (
    <div class={urgent ? "clock urgent" : "clock"}>
      <b role="timer" aria-label={`Time left for ${decision ? view.names[decision.seat] : "a decision"}`}>
        {countdown(left ?? clock.seconds)}
      </b>
      <span class="clock-note">
        {clock.held ? "Starts when both players are here" : missed || terms}
        {back && <> · {back}</>}
      </span>
      <i style={{ width: `${(100 * (left ?? 0)) / clock.seconds}%` }} />
    </div>
  );
}

/** To the rules a forfeit is a concession, so with two seats this stands in place of their reason. */
export function withForfeits({ state: { clock, view } }: Table, reason: string): string {
  const late = clock?.forfeited.map((seat) => view.names[seat]).join(" and ");
  return late ? `${late} ran out of time. ${view.names.length > 2 ? reason : ""}` : reason;
}

function useNow(ticking: boolean): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => tick((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, [ticking]);
  return serverTime();
}
