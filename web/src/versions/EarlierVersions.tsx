import { useState } from "preact/hooks";
import type { Kept, Shelf } from "../api/routes";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { ChangeList, when } from "./ChangeList";
import { changes, same } from "./changes";

const TYPING_SECONDS = 5;

interface Props<T> {
  shelf: Shelf<T>;
  id: string;
  present: T;
  onChoose(body: T): void;
}

export function EarlierVersions<T>(props: Props<T>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="small" onClick={() => setOpen(true)}>
        Earlier versions
      </button>
      {open && (
        <Dialog title="Earlier versions" onClose={() => setOpen(false)}>
          <List {...props} />
        </Dialog>
      )}
    </>
  );
}

/** Whether it was one keystroke among others in the same field. */
function halfTyped<T>(version: Kept<T>, at: number, all: Kept<T>[]): boolean {
  const [newer, older] = [all[at - 1], all[at + 1]];
  if (!newer || !older || newer.saved - version.saved > TYPING_SECONDS) return false;
  const steps = [...changes(older.body, version.body), ...changes(version.body, newer.body)];
  return steps.every(({ path, after }) => typeof after === "string" && `${path}` === `${steps[0]?.path}`);
}

function List<T>({ shelf, id, present, onChoose }: Props<T>) {
  const { data, error } = useLoaded(() => shelf.history(id));
  if (!data) return error ? <Problem>{error}</Problem> : <p>Loading…</p>;
  const earlier = data.versions.filter(
    (each, at, all) => !halfTyped(each, at, all) && !same(each.body, present),
  );
  if (!earlier.length) return <p>There are none yet. Each change that is saved leaves one.</p>;
  return (
    <form method="dialog" class="stack">
      <p>Each says what bringing it back would change. The present one stays on this list.</p>
      <ul class="plain stack">
        {earlier.map(({ version, saved, body }) => (
          <li key={version} class="card">
            <div class="row spread">
              <b id={`version-${version}`}>{when(saved)}</b>
              <button
                type="submit"
                class="small"
                aria-describedby={`version-${version}`}
                onClick={() => onChoose(body)}
              >
                Bring back
              </button>
            </div>
            <ChangeList from={present} to={body} />
          </li>
        ))}
      </ul>
    </form>
  );
}
