import "./versions.css";
import type { Shelf } from "../api/routes";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { ChangeList, when } from "./ChangeList";
import { combined } from "./changes";
import type { Draft } from "./drafts";
import type { Conflict } from "./saving";

interface Props<T> extends Conflict<T> {
  shelf: Shelf<T>;
  draft: Draft<T>;
  /** The body to go on with, as a change to theirs. */
  onChoose(body: T): void;
  /** It stays deleted. */
  onAbandon(): void;
  onClose(): void;
}

export const copyOf = <T extends { name?: unknown }>(body: T): T => ({
  ...body,
  name: `${`${body.name || "Unnamed"}`.slice(0, 55)} copy`,
});

export function ConflictDialog<T extends { name?: unknown }>(props: Props<T>) {
  const { shelf, draft, theirs, deleted, onChoose, onAbandon, onClose } = props;
  const job = useJob();
  const both = combined(draft.base, draft.body, theirs.body);
  const offer = (label: string, effect: string, work: () => unknown, primary = false) => (
    <li class="stack offer">
      <button
        type="button"
        class={primary ? "primary" : ""}
        disabled={job.busy}
        onClick={() => job.run(async () => work())}
      >
        {label}
      </button>
      <span class="faint">{effect}</span>
    </li>
  );
  const restore = () => shelf.restore(theirs.id).then(() => onChoose(both ?? draft.body));
  const copy = () => shelf.add(copyOf(draft.body)).then(() => onChoose(theirs.body));
  return (
    <Dialog title={deleted ? "Deleted somewhere else" : "Changed somewhere else"} onClose={onClose}>
      <p>
        Since this tab opened it, it has been {deleted ? "deleted" : "changed"} in another tab or on another
        device. Your changes here are not saved yet.
      </p>
      <section class="card">
        <h3>In this tab</h3>
        <ChangeList from={draft.base} to={draft.body} />
      </section>
      {theirs.version !== draft.version && (
        <section class="card">
          <h3>Elsewhere, {when(theirs.saved)}</h3>
          <ChangeList from={draft.base} to={theirs.body} />
        </section>
      )}
      <Problem>{job.error}</Problem>
      {deleted ? (
        <ul class="plain stack">
          {offer("Bring it back", "With this tab's changes.", restore, true)}
          {offer("Leave it deleted", "This tab's changes are dropped.", onAbandon)}
        </ul>
      ) : (
        <ul class="plain stack">
          {both &&
            offer(
              "Combine them",
              "The changes do not overlap, so it gets them all.",
              () => onChoose(both),
              true,
            )}
          {offer("Keep both", `This tab's becomes “${copyOf(draft.body).name}”.`, copy, !both)}
          {offer("Keep this tab's", "The other stays under Earlier versions.", () => onChoose(draft.body))}
          {offer("Keep the other", "This tab's changes are dropped.", () => onChoose(theirs.body))}
        </ul>
      )}
    </Dialog>
  );
}
