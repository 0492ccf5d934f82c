import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { realApi, realGames } from "./api";

type Summary = Schemas["Summary"];

export function MyRealGames() {
  const [version, setVersion] = useState(0);
  const { data, error } = useLoaded(realGames.mine, version);
  const [removing, setRemoving] = useState<Summary | null>(null);
  const job = useJob();
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
  const list = (games: Summary[]) => (
    <ul class="plain stack">
      {games.map((game) => (
        <li key={game.id} class="card row wraps">
          <a class="grow" href={`#/real/${game.id}`}>
            <b>{game.title}</b>
            <br />
            <span class="faint">
              {game.status} · {day.format(game.updated * 1000)}
            </span>
          </a>
          <button type="button" class="small" onClick={() => setRemoving(game)}>
            Remove
          </button>
        </li>
      ))}
    </ul>
  );
  if (!data?.games.length) return <Problem>{error}</Problem>;
  const finished = data.games.filter((game) => game.finished);
  const running = data.games.filter((game) => !game.finished);
  const remove = (id: string) =>
    job.run(() =>
      realApi(id)
        .leave()
        .then(() => setVersion(version + 1)),
    );
  return (
    <section class="stack">
      {running.length > 0 && <h2>Take up a game</h2>}
      {running.length > 0 && list(running)}
      {finished.length > 0 && (
        <details>
          <summary>Finished games ({finished.length})</summary>
          {list(finished)}
        </details>
      )}
      <Problem>{job.error}</Problem>
      {removing && (
        <Dialog title="Remove this game?" onClose={() => setRemoving(null)}>
          <p>{removing.title} leaves your list, and is deleted for good once it is on nobody's.</p>
          <form method="dialog">
            <button type="submit" class="primary" onClick={() => remove(removing.id)}>
              Yes, remove it
            </button>
          </form>
        </Dialog>
      )}
    </section>
  );
}
