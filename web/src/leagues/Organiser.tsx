import { useState } from "preact/hooks";
import type { League, Pairing } from "../api/leagues";
import { Problem } from "../ui/Notice";
import { go } from "../ui/route";
import { Select } from "../ui/Select";
import { dueBy, isPast } from "../ui/times";
import { capital, counted } from "../ui/words";
import { ScheduleDialog } from "./Schedule";
import { Sure } from "./Sure";
import { type Desk, useChange } from "./useLeague";
import { attendance, dueOf, nameOf, roundName } from "./words";

const LEVELS = ["easy", "normal", "hard"].map((level) => [level, capital(level)] as const);

export function Organiser({ desk }: { desk: Desk }) {
  const { league, api } = desk;
  const { next_round, status } = league;
  const [level, setLevel] = useState("normal");
  const [due, setDue] = useState("");
  const [rescheduling, setRescheduling] = useState(false);
  const { busy, error, run, change } = useChange(desk);
  const round = league.rounds.at(-1);
  const waiting = round?.pairings.filter(({ score }) => !score) ?? [];
  const troubled = waiting.filter((each) => each.reports.length === 2 || isPast(dueOf(league, each)));
  return (
    <section class="card stack organiser" aria-label="Organiser">
      <div class="row">
        <b class="tag state">You organise</b>
        <p class="grow">{advice(league, waiting.length)}</p>
        {(next_round || status === "open") && (
          <button
            type="button"
            class="primary big"
            disabled={busy || !next_round}
            onClick={() => change(() => api.startRound(next_round ?? 0))}
          >
            Start {status === "open" ? "the league" : named(roundName(league, next_round ?? 0))}
          </button>
        )}
      </div>
      {troubled.map((pairing) => (
        <p key={pairing.id} class="row spread problem wraps">
          {pairing.players.map((player) => nameOf(league, player)).join(" v ")} is {trouble(league, pairing)}
          <button type="button" onClick={() => desk.openPairing(pairing.id)}>
            Settle it
          </button>
        </p>
      ))}
      <Problem>{error}</Problem>
      <details open={status === "open"}>
        <summary>Organiser's tools</summary>
        <div class="row bottom tools-row">
          {league.room_for_bot && (
            <span class="row bottom">
              <Select label="The bot's level" value={level} options={LEVELS} onChange={setLevel} />
              <button type="button" disabled={busy} onClick={() => change(() => api.addBot(level))}>
                Add a bot
              </button>
            </span>
          )}
          {waiting.length > 0 && (
            <span class="row bottom">
              <label class="field">
                <span>New deadline for this round</span>
                <input
                  type="datetime-local"
                  value={due}
                  onInput={(event) => setDue(event.currentTarget.value)}
                />
              </label>
              <button
                type="button"
                disabled={busy || !due}
                onClick={() => change(() => api.moveDeadline(new Date(due).getTime() / 1000))}
              >
                Move it
              </button>
            </span>
          )}
          <button type="button" onClick={() => setRescheduling(true)}>
            Change the terms
          </button>
          {status === "open" ? (
            <Sure
              label="Delete the league"
              warning="Its entries go with it."
              onSure={() => run(() => api.remove().then(() => go("leagues")))}
            />
          ) : (
            <Sure
              label="End the league now"
              warning="The standings become final, and unplayed games count for nothing."
              onSure={() => change(api.end)}
            />
          )}
        </div>
        <p class="faint">
          Choose a pairing to give a forfeit or correct a result, and a player to withdraw them or put a bot
          in their place. You are the organiser in this browser: a recovery link from the{" "}
          <a href="#/">home page</a> makes you so on another device.
        </p>
      </details>
      {rescheduling && <ScheduleDialog desk={desk} onClose={() => setRescheduling(false)} />}
    </section>
  );
}

function trouble(league: League, pairing: Pairing): string {
  const [report, answer] = pairing.reports;
  if (answer) return "disputed.";
  return `overdue. ${report ? `${nameOf(league, report.player)}'s report is unconfirmed.` : attendance(league, pairing)}`;
}

const named = (round: string) => `${round.startsWith("Round") ? "" : "the "}${round.toLowerCase()}`;

function advice({ status, next_round, rounds }: League, waiting: number): string {
  if (status === "open")
    return next_round
      ? "Start when everyone has joined."
      : "Send the link to your players. It takes two to start.";
  if (!waiting) return "Every game of this round has its result.";
  return `${counted(waiting, "game")} still to play, ${dueBy(rounds.at(-1)?.due ?? 0)}.`;
}
