import { useEffect, useState } from "preact/hooks";
import { leagueApi, leaguesApi } from "../api/leagues";
import type { Schemas } from "../api/types";
import { Problem } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { go } from "../ui/route";
import { dueBy } from "../ui/times";

type Summary = Schemas["LeagueSummary"];
const REFRESH = 20_000;

export function useMyLeagues() {
  const [version, setVersion] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setVersion((last) => last + 1), REFRESH);
    return () => clearInterval(timer);
  }, []);
  return useLoaded(leaguesApi.mine, version);
}

/** On the home page: whom I play next, and by when. */
export function MyLeagues() {
  const running = useMyLeagues().data?.filter((league) => league.status !== "over") ?? [];
  return running.length ? (
    <section class="stack">
      <h2>Your season</h2>
      <LeagueList leagues={running} />
    </section>
  ) : null;
}

export function LeagueList({ leagues }: { leagues: Summary[] }) {
  return (
    <ul class="plain stack">
      {leagues.map((league) => (
        <Line key={league.id} league={league} />
      ))}
    </ul>
  );
}

function Line({ league: { id, name, text, fixture, chore } }: { league: Summary }) {
  const job = useJob();
  const play = async (pairing: number) => go("game", (await leagueApi(id).play(pairing)).game);
  return (
    <li class="card row spread wraps">
      <div class="season">
        <a href={`#/league/${id}`}>
          <b>{name}</b>
        </a>{" "}
        <span class="faint">{text}</span>
        {fixture && (
          <p>
            You play <b>{fixture.opponent}</b>, {dueBy(fixture.due)}.
            {fixture.invited && ` ${fixture.opponent} has opened the game.`}
          </p>
        )}
        {fixture?.move_by && (
          <p>
            <b>It is your move, {dueBy(fixture.move_by)}.</b>
          </p>
        )}
      </div>
      {chore && <b class="tag state">{chore}</b>}
      {fixture?.to_confirm ? (
        <a class="button primary" href={`#/league/${id}`}>
          Confirm the result
        </a>
      ) : fixture?.reported ? (
        <span class="tag">Result reported</span>
      ) : (
        fixture && (
          <button
            type="button"
            class="primary"
            disabled={job.busy}
            onClick={() => job.run(() => play(fixture.pairing))}
          >
            Play {fixture.opponent}
          </button>
        )
      )}
      <Problem>{job.error}</Problem>
    </li>
  );
}
