import type { GameEvent, GameState, Update } from "../api/types";

/** What is on screen. It lags behind the server while events are played out. */
export interface Shown {
  state: GameState;
  events: GameEvent[];
  /** The event being played out, and for how many milliseconds. */
  playing: { event: GameEvent; duration: number } | null;
}

export interface Director {
  /** Milliseconds at normal speed. */
  duration(event: GameEvent): number;
  /** The view to show during `event`, which is on the way from `view` to `next`. */
  during(view: GameState["view"], event: GameEvent, next: GameState["view"]): GameState["view"];
}

/** Plays updates out one event at a time, at a pace that a person can follow. */
export class Playback {
  /** Multiplies every duration. */
  slowness = 1;
  private shown: Shown | null = null;
  private queue: Update[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private directorOf: (state: GameState) => Director,
    private show: (shown: Shown) => void,
  ) {}

  /** Jumps to a position, with its whole log. */
  reset({ events, whole: _, ...state }: Update): void {
    this.stop();
    this.queue = [];
    this.shown = { state, events, playing: null };
    this.show(this.shown);
  }

  add(update: Update): void {
    this.queue.push({ ...update, events: [...update.events] });
    if (this.timer === undefined) this.advance(this.slowness);
  }

  skip(): void {
    this.advance(0);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private advance(slowness: number): void {
    this.stop();
    if (!this.shown) return;
    let { state } = this.shown;
    const events = [...this.shown.events];
    let playing: Shown["playing"] = null;
    for (let update = this.queue[0]; update && !playing; update = this.queue[0]) {
      const event = update.events.shift();
      if (event) {
        const director = this.directorOf(update);
        const duration = director.duration(event) * slowness;
        events.push(event);
        state = { ...state, decision: null, view: director.during(state.view, event, update.view) };
        playing = duration ? { event, duration } : null;
      } else {
        const { events: _, ...settled } = update;
        state = settled;
        this.queue.shift();
      }
    }
    if (playing) this.timer = setTimeout(() => this.advance(this.slowness), playing.duration);
    this.shown = { state, events, playing };
    this.show(this.shown);
  }
}
