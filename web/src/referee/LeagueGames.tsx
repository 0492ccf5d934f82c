import { leaguesApi } from "../api/leagues";
import { Problem } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { go } from "../ui/route";
import { realGames } from "./api";

/** The visitor's open pairings. Each starts with its league's monsters, rules and map. */
export function LeagueGames({ realDice }: { realDice: boolean }) {
  const leagues = useLoaded(leaguesApi.mine).data ?? [];
  const job = useJob();
  const start = (league: string) =>
    job.run(async () => go("real", (await realGames.startInLeague(league, realDice)).id));
  return (
    <>
      {leagues
        .filter(({ fixture }) => fixture && !fixture.reported && !fixture.to_confirm)
        .map(({ id, name, fixture }) => (
          <button key={id} type="button" class="wraps" disabled={job.busy} onClick={() => start(id)}>
            Start my game with {fixture?.opponent}, in {name}
          </button>
        ))}
      <Problem>{job.error}</Problem>
    </>
  );
}
