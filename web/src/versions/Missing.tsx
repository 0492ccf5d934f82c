import type { ComponentChildren } from "preact";
import type { Shelf } from "../api/routes";
import { Notice } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";

interface Props<T> {
  shelf: Shelf<T>;
  id: string;
  onRestore(): void;
  /** What to show if it never was the visitor's. */
  children: ComponentChildren;
}

/** The page of something that is not on the shelf. If it was deleted, it can be brought back. */
export function Missing<T extends { name: string }>({ shelf, id, onRestore, children }: Props<T>) {
  const { data, error } = useLoaded(() => shelf.history(id));
  const job = useJob();
  if (!data) return error && children;
  return (
    <Notice title={`${data.versions[0]?.body.name || "This"} has been deleted`}>
      <button type="button" class="primary" onClick={() => job.run(() => shelf.restore(id).then(onRestore))}>
        Bring it back
      </button>{" "}
      <span role="alert">{job.error}</span>
    </Notice>
  );
}
