import { api } from "../api/client";
import type { Schemas } from "../api/types";
import { Problem } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { capital } from "../ui/words";
import { myGameIds } from "./myGames";

const MOST = 100;

export function Continue() {
  const { data, error } = useLoaded(() => api.summaries(myGameIds().slice(0, MOST)));
  const running = data?.games.filter((game) => !game.finished) ?? [];
  const finished = data?.games.filter((game) => game.finished) ?? [];
  return (
    <section class="stack">
      <h2>Continue</h2>
      <Problem>{error}</Problem>
      {data && !running.length && <p class="faint">No game is under way. One that you leave waits here.</p>}
      <GameList games={running} />
      {finished.length > 0 && (
        <details>
          <summary>Finished games ({finished.length})</summary>
          <GameList games={finished} />
        </details>
      )}
    </section>
  );
}

function GameList({ games }: { games: Schemas["Summary"][] }) {
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <ul class="plain stack">
      {games.map((game) => (
        <li key={game.id} class="card row spread">
          <a href={`#/game/${game.id}`}>
            <b>
              {capital(game.game)}: {game.title}
            </b>
          </a>
          <span class="grow">{game.status}</span>
          <span class="faint">{when.format(game.updated * 1000)}</span>
        </li>
      ))}
    </ul>
  );
}
