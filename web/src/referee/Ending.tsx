import { useState } from "preact/hooks";
import { leagueApi, leaguesApi, type Score } from "../api/leagues";
import type { Schemas } from "../api/types";
import { Problem } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import type { RealState } from "./api";
import type { RealGame } from "./useRealGame";

const leads = ({ view }: RealState) =>
  view.game === "rampage" ? view.figures.filter(({ id, monster }) => id === `m${monster}`) : [];

function seatName(state: RealState, seat: number): string {
  const monsters = leads(state).filter((figure) => figure.seat === seat);
  return monsters.map(({ label }) => label).join(" and ") || `${state.view.names[seat]}`;
}

export function Ending({ game }: { game: RealGame }) {
  const { state } = game;
  const leagues = useLoaded(leaguesApi.mine).data ?? [];
  const job = useJob();
  if (!state.result) return null;
  const { winners, reason, scores } = state.result;
  const names = winners.map((seat) => seatName(state, seat)).join(" and ");
  const open = leagues.filter(
    (league) => league.game === state.view.game && league.fixture && scores.length === 2,
  );
  return (
    <>
      <h2 class="verdict">
        {names} {winners.length > 1 ? "share the game" : "wins"}
      </h2>
      <div class="scrolls">
        <p>{reason}</p>
        {leads(state).map(
          ({ monster, label, name, experience }) =>
            !!experience && (
              <button
                key={monster}
                type="button"
                disabled={job.busy || state.credited.includes(monster)}
                onClick={() => job.run(() => game.api.credit(monster))}
              >
                {state.credited.includes(monster)
                  ? `${label} has its ${experience} experience`
                  : `Keep ${name} in my workshop, with ${experience} more experience`}
              </button>
            ),
        )}
        {leads(state)[0]?.experience === null && (
          <p class="faint">Monsters grow from games with the optional rule Experience.</p>
        )}
        <Problem>{job.error}</Problem>
        {open.map((league) => (
          <SendToLeague key={league.id} league={league} state={state} />
        ))}
      </div>
      <a class="button primary big" href="#/real">
        Another game
      </a>
    </>
  );
}

function SendToLeague({ league, state }: { league: Schemas["LeagueSummary"]; state: RealState }) {
  const job = useJob();
  const [sent, setSent] = useState("");
  // A game that was started from the league has its players' names.
  const others = [0, 1].filter((seat) => state.view.names[seat] !== league.fixture?.opponent);

  async function send(mySeat: number) {
    const api = leagueApi(league.id);
    const { me, rounds } = await api.read();
    const pairing = rounds.at(-1)?.pairings.find(({ id }) => id === league.fixture?.pairing);
    if (!pairing || !state.result) throw new Error("That pairing is no longer open.");
    const { winners, scores } = state.result;
    const seats = pairing.players.map((player) => (player === me ? mySeat : 1 - mySeat));
    const each = (of: (seat: number) => number) => seats.map(of) as [number, number];
    const earned = (seat: number) => leads(state).find((figure) => figure.seat === seat)?.experience ?? null;
    const score: Score = {
      winner: winners.length === 1 ? (pairing.players[seats.indexOf(winners[0] ?? 0)] ?? null) : null,
      scores: each((seat) => scores[seat] ?? 0),
      experience: earned(0) === null ? null : each((seat) => earned(seat) ?? 0),
    };
    const after = (await api.report(pairing.id, score)).rounds.flatMap((round) => round.pairings);
    const counted = after.find(({ id }) => id === pairing.id)?.score;
    setSent(
      counted
        ? "It is counted."
        : `It counts once ${league.fixture?.opponent} sends it too, or confirms it there.`,
    );
  }

  return (
    <div class="stack">
      <p>
        {sent ? "Sent to" : "Send it to"} <a href={`#/league/${league.id}`}>{league.name}</a>
        {sent ? `. ${sent}` : `, as your game with ${league.fixture?.opponent}:`}
      </p>
      {!sent && league.fixture?.reported && (
        <p class="faint">You have sent a result already. This replaces it.</p>
      )}
      {!sent && (
        <div class="either">
          {others.map((seat) => (
            <button key={seat} type="button" disabled={job.busy} onClick={() => job.run(() => send(seat))}>
              {others.length > 1 ? `I played ${seatName(state, seat)}` : "Send the result"}
            </button>
          ))}
        </div>
      )}
      <Problem>{job.error}</Problem>
    </div>
  );
}
