import type { GameEvent } from "../api/types";
import type { Director } from "../table/playback";

const DURATIONS: Partial<Record<GameEvent["type"], number>> = {
  corner: 250,
  place: 150,
  step: 380,
  push: 700,
  eat: 350,
  surprise: 2200,
  indigestion: 1500,
  decline: 700,
};

export const monstropotDirector: Director = {
  duration: (event) => DURATIONS[event.type] ?? 0,
  during: (_view, _event, next) => next,
};
