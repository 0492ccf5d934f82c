import { useState } from "preact/hooks";
import type { Kept, Shelf } from "../api/routes";
import { Problem } from "./Notice";
import { useJob, useLoaded } from "./requests";

/** A visitor's monsters or maps, with a delete that can be undone. */
export function useShelf<T extends { name: string }>(shelf: Shelf<T>) {
  const [version, setVersion] = useState(0);
  const [removed, setRemoved] = useState<Kept<T>[]>([]);
  const { data, error } = useLoaded(shelf.contents, version);
  const job = useJob();
  const reload = () => setVersion((last) => last + 1);
  const change = (work: () => Promise<unknown>) => job.run(() => work().then(reload));
  const remove = (item: Kept<T>) =>
    change(() => shelf.remove(item.id).then(() => setRemoved([item, ...removed])));
  const [last, ...earlier] = removed;
  const notices = (
    <>
      <Problem>{error || job.error}</Problem>
      {data?.damaged?.map((id) => (
        <p key={id} class="problem row" role="status">
          <span class="grow">One is damaged on the server's disk, and is left out of this list.</span>
          <button type="button" onClick={() => change(() => shelf.restore(id))}>
            Bring back an earlier version
          </button>
          <button type="button" onClick={() => change(() => shelf.remove(id))}>
            Delete it
          </button>
        </p>
      ))}
      {last && (
        <p class="card row spread wraps" role="status">
          {last.body.name} has been deleted.
          <button
            type="button"
            onClick={() => change(() => shelf.restore(last.id).then(() => setRemoved(earlier)))}
          >
            Undo the delete
          </button>
        </p>
      )}
    </>
  );
  return { items: data?.items, change, reload, remove, notices };
}
