import { gameApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { go } from "../ui/route";
import type { Table } from "./useTable";

export function Result({ table, result }: { table: Table; result: Schemas["Result"] }) {
  const job = useJob();
  const mine = table.seats.length > 0 || table.room?.host;
  const { names } = table.state.view;
  return (
    <div class="stack result">
      <h2>{headline(table, result.winners)}</h2>
      <p>{result.reason}</p>
      <ul class="plain row">
        {result.scores.map((score, seat) => (
          <li key={seat} class="tag">
            {names[seat]}: {score}
          </li>
        ))}
      </ul>
      <div class="row">
        {table.room?.league && (
          <a class="button primary big grow" href={`#/league/${table.room.league}`}>
            Back to the league
          </a>
        )}
        {mine && !table.room?.league && (
          <button
            type="button"
            class="primary big grow"
            disabled={job.busy}
            onClick={() =>
              job.run(() =>
                gameApi(table.id)
                  .rematch()
                  .then(({ id }) => go("game", id)),
              )
            }
          >
            {table.room?.rematch ? "Join the rematch" : "Rematch"}
          </button>
        )}
        <a class="button big" href={`#/replay/${table.id}`}>
          Replay
        </a>
        <a class="button big" href="#/">
          Home
        </a>
      </div>
      <Problem>{job.error}</Problem>
    </div>
  );
}

function headline({ seats, state: { view } }: Table, winners: number[]): string {
  const figures = view.game === "rampage" ? view.figures.filter((f) => winners.includes(f.seat)) : [];
  const oneTeam = new Set(figures.map((figure) => figure.side)).size === 1;
  const names = winners.map((seat) => view.names[seat]).join(" and ");
  if (winners.length === view.names.length && !oneTeam) return "A draw";
  if (winners.length > 1 && !oneTeam) return `${names} share the win`;
  if (seats.length === 1 && winners.includes(seats[0] ?? -1)) return "You win!";
  return `${names} ${winners.length > 1 ? "win" : "wins"}!`;
}
