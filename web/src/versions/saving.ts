import { messageOf, Refusal } from "../api/client";
import type { Kept, Shelf } from "../api/routes";
import { same } from "./changes";
import type { Draft } from "./drafts";

const RETRY = 3000;
const STALE = 409;

/** What the server has in place of the version that was edited. */
export interface Conflict<T> {
  theirs: Kept<T>;
  deleted: boolean;
}

/** Saves one kept thing: a request at a time, in order, until the last change gets through or is stale. */
export class Saving<T> {
  status = "Saved";
  conflict: Conflict<T> | null = null;
  private running = false;

  constructor(
    private readonly shelf: Pick<Shelf<T>, "save" | "history">,
    private readonly id: string,
    public draft: Draft<T>,
    /** Called after every change to this object. */
    private readonly changed: () => void,
  ) {}

  get unsaved(): boolean {
    return this.draft.sent !== undefined || !same(this.draft.base, this.draft.body);
  }

  change(body: T): Promise<void> {
    this.draft = { ...this.draft, body };
    this.changed();
    return this.flush();
  }

  /** Ends a conflict: `body` becomes a change to what the server has. */
  settle(body: T): Promise<void> {
    if (this.conflict) this.rebase(this.conflict.theirs);
    this.conflict = null;
    return this.change(body);
  }

  async flush(): Promise<void> {
    if (this.running || this.conflict) return;
    this.running = true;
    let refusal = "";
    if (this.unsaved) this.status = "Saving…";
    while (this.unsaved && !this.conflict && !refusal) {
      // One whose reply was lost goes again first, or its own arrival would look like someone else's change.
      const sent = this.draft.sent ?? this.draft.body;
      this.draft = { ...this.draft, sent };
      this.changed();
      try {
        await this.send(sent);
      } catch (error) {
        this.status = `Not saved: ${messageOf(error)}`;
        if (error instanceof Refusal && error.status >= 400 && error.status < 500) {
          this.draft = { ...this.draft, sent: undefined };
          if (this.draft.body === sent) refusal = this.status;
        } else {
          this.changed();
          await new Promise((resolve) => setTimeout(resolve, RETRY));
        }
      }
    }
    this.running = false;
    this.status = refusal || "Saved";
    this.changed();
  }

  private async send(body: T): Promise<void> {
    try {
      const { version } = await this.shelf.save(this.id, body, this.draft.version);
      this.rebase({ version, body });
    } catch (error) {
      if (!(error instanceof Refusal && error.status === STALE)) throw error;
      const { versions, deleted } = await this.shelf.history(this.id);
      const theirs = versions[0] as Kept<T>;
      const arrived = versions.find(
        (each) => each.version === this.draft.version + 1 && same(each.body, body),
      );
      this.rebase(arrived ?? { version: this.draft.version, body: this.draft.base });
      if (deleted || (this.unsaved && !same(theirs.body, this.draft.base)))
        this.conflict = { theirs, deleted };
      else {
        // Only one side has changed anything, so there is nothing to choose.
        if (!this.unsaved) this.draft = { ...this.draft, body: theirs.body };
        this.rebase(theirs);
      }
    }
  }

  private rebase({ version, body }: { version: number; body: T }): void {
    this.draft = { version, base: body, body: this.draft.body };
  }
}
