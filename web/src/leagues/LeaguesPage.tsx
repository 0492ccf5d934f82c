import { LeagueList, useMyLeagues } from "../lobby/MyLeagues";
import { Problem } from "../ui/Notice";
import { useTitle } from "../ui/route";
import { Trophy } from "./Trophy";

const STEPS = [
  ["Share one link", "Players join with a name and a monster. Nobody needs an account."],
  ["Play anywhere", "An online game counts by itself. One at a real table counts when both players say so."],
  ["Watch the table", "Pairings, byes, tie-breaks and every replay are kept for you."],
];

export function LeaguesPage() {
  useTitle("Leagues");
  const { data = [], error } = useMyLeagues();
  const groups = [
    ["Under way", data.filter(({ status }) => status !== "over")],
    ["Finished", data.filter(({ status }) => status === "over")],
  ] as const;
  return (
    <main class="page">
      <header class="league-banner">
        <Trophy />
        <div class="grow">
          <h1>Leagues</h1>
          <p>Run a season or a club night for 2 to 64 players, in either game.</p>
        </div>
        <a class="button big gold" href="#/leagues/new">
          Start a league
        </a>
      </header>
      <Problem>{error}</Problem>
      {groups.map(
        ([title, leagues]) =>
          leagues.length > 0 && (
            <section key={title} class="stack">
              <h2>{title}</h2>
              <LeagueList leagues={leagues} />
            </section>
          ),
      )}
      <ol class="plain tiles">
        {STEPS.map(([title, text]) => (
          <li key={title} class="card stack">
            <h2>{title}</h2>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <p class="faint">To join someone else's league, open the link that its organiser sends you.</p>
    </main>
  );
}
