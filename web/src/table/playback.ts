import type { GameEvent, GameState, Update } from "../api/types";

/** What is on screen. It lags behind the server while events are played out. */
export interface Shown {
  state: GameState;
  events: GameEvent[];
  playing: Playing | null;
}

/** The event being played out. */
export interface Playing {
  event: GameEvent;
  /** In milliseconds. */
  duration: number;
  /** The view as the event began. */
  before: GameState["view"];
  /** The events that follow it in the same update. */
  ahead: GameEvent[];
}

export interface Director {
  /** Milliseconds at normal speed. */
  duration(event: GameEvent): number;
  /** The view to show during `event`, which is on the way from `view`, past the events `ahead`, to `next`. */
  during(
    view: GameState["view"],
    event: GameEvent,
    next: GameState["view"],
    ahead: GameEvent[],
  ): GameState["view"];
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
        const [before, ahead] = [state.view, [...update.events]];
        state = { ...state, decision: null, view: director.during(before, event, update.view, ahead) };
        playing = duration ? { event, duration, before, ahead } : null;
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
