import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Kept, Shelf } from "../api/routes";
import { ConflictDialog } from "./ConflictDialog";
import { useDraft } from "./drafts";
import { EarlierVersions } from "./EarlierVersions";
import { Saving } from "./saving";

/** A kept thing that is saved whenever it changes, and an element that says how that is going. */
export function useAutosave<T extends { name: string }>(shelf: Shelf<T>, kept: Kept<T>) {
  const [found, store] = useDraft<T>(kept.id);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [postponed, setPostponed] = useState(false);
  const saving = useMemo(() => {
    const draft = found ?? { version: kept.version, base: kept.body, body: kept.body };
    const made: Saving<T> = new Saving(shelf, kept.id, draft, () => {
      store(made.unsaved ? made.draft : null);
      redraw();
    });
    return made;
  }, [kept.id]);
  useEffect(() => void saving.flush(), [saving]);

  const { draft, conflict } = saving;
  const change = (body: T) => void saving.change(body);
  function abandon() {
    store(null);
    location.hash = location.hash.replace(`/${kept.id}`, "");
  }
  const stale =
    conflict && `Not saved: it has been ${conflict.deleted ? "deleted" : "changed"} somewhere else.`;
  const text = stale ?? saving.status;
  const status = (
    <div class="row spread grow">
      <span class={text.startsWith("Not") ? "problem" : "faint"} role="status">
        {text}
      </span>
      {conflict ? (
        <button type="button" class="small primary" onClick={() => setPostponed(false)}>
          Choose what to keep
        </button>
      ) : (
        <EarlierVersions shelf={shelf} id={kept.id} present={draft.body} onChoose={change} />
      )}
      {conflict && !postponed && (
        <ConflictDialog
          {...{ shelf, draft, ...conflict }}
          onChoose={(body) => saving.settle(body)}
          onAbandon={abandon}
          onClose={() => setPostponed(true)}
        />
      )}
    </div>
  );
  return [draft.body, change, status] as const;
}
