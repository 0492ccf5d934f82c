import { useEffect, useState } from "preact/hooks";
import { api, gameApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { dueBy } from "../ui/times";
import { capital } from "../ui/words";

type Summary = Schemas["Summary"];
const REFRESH = 20_000;

export function Continue() {
  const [version, setVersion] = useState(0);
  const refresh = () => setVersion((last) => last + 1);
  const { data, error } = useLoaded(api.myGames, version);
  const [removing, setRemoving] = useState<Summary | null>(null);
  const job = useJob();
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH);
    return () => clearInterval(timer);
  }, []);
  const running = data?.games.filter((game) => !game.finished) ?? [];
  const finished = data?.games.filter((game) => game.finished) ?? [];
  return (
    <section class="stack">
      <h2>Continue</h2>
      <Problem>{error || job.error}</Problem>
      {data && !running.length && <p class="faint">No game is under way. One that you leave waits here.</p>}
      <GameList games={running} onRemove={setRemoving} />
      {finished.length > 0 && (
        <details>
          <summary>Finished games ({finished.length})</summary>
          <GameList games={finished} onRemove={setRemoving} />
        </details>
      )}
      {removing && (
        <Dialog title="Remove this game?" onClose={() => setRemoving(null)}>
          <p>{removing.title} leaves your list, and is deleted for good once it is on nobody's.</p>
          <form method="dialog">
            <button
              type="submit"
              class="primary"
              onClick={() => job.run(() => gameApi(removing.id).remove().then(refresh))}
            >
              Yes, remove it
            </button>
          </form>
        </Dialog>
      )}
    </section>
  );
}

function GameList({ games, onRemove }: { games: Summary[]; onRemove(game: Summary): void }) {
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <ul class="plain stack">
      {games.map((game) => (
        <li key={game.id} class="card row spread wraps">
          <a href={`#/game/${game.id}`}>
            <b>
              {capital(game.game)}: {game.title}
            </b>
          </a>
          {game.your_turn && <b class="tag state">Your turn</b>}
          <span class="grow">{game.status}</span>
          {game.deadline ? (
            <b>Move {dueBy(game.deadline)}</b>
          ) : (
            <span class="faint">{when.format(game.updated * 1000)}</span>
          )}
          <a class="button small" href={`#/replay/${game.id}`}>
            Replay
          </a>
          <button type="button" class="small" onClick={() => onRemove(game)}>
            Remove
          </button>
        </li>
      ))}
    </ul>
  );
}
