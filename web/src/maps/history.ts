/** Undo and redo. Edits in a row that have the same `run`, such as one drag or one field's typing, are one step. */
export class History<T> {
  private past: T[] = [];
  private future: T[] = [];
  private run: unknown;

  constructor(public present: T) {}

  get canUndo() {
    return this.past.length > 0;
  }

  get canRedo() {
    return this.future.length > 0;
  }

  /** Returns whether anything changed. */
  edit(next: T, run?: unknown): boolean {
    if (next === this.present || JSON.stringify(next) === JSON.stringify(this.present)) return false;
    if (run === undefined || run !== this.run) this.past.push(this.present);
    [this.present, this.future, this.run] = [next, [], run];
    return true;
  }

  undo = () => this.travel(this.past, this.future);
  redo = () => this.travel(this.future, this.past);

  private travel(from: T[], to: T[]): T {
    const next = from.pop();
    if (next !== undefined) {
      to.push(this.present);
      [this.present, this.run] = [next, undefined];
    }
    return this.present;
  }
}
