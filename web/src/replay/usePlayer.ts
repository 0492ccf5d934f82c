import { useEffect, useMemo, useState } from "preact/hooks";
import type { Schemas, Update } from "../api/types";
import { Playback, type Shown } from "../table/playback";
import { directorOf } from "../table/useTable";
import { revealed, viewsOf } from "./frames";

const PAUSE = 350; // milliseconds between moves, at normal speed
const LEAST_PAUSE = 120;

/** Plays a replay's moves out as a live game's are, and jumps to any of them. */
export function usePlayer(replay: Schemas["Replay"], slowness: number) {
  const views = useMemo(
    () => viewsOf(replay.frames).map((view) => revealed(view, replay.surprises)),
    [replay],
  );
  const last = views.length - 1;
  const [shown, setShown] = useState<Shown | null>(null);
  const [at, setAt] = useState(0);
  const [running, setRunning] = useState(false);
  const playback = useMemo(() => new Playback(directorOf, setShown), []);
  playback.slowness = slowness;

  function updateTo(number: number, since: number): Update | null {
    const [view, result] = [views[number], number === last ? replay.result : null];
    const events = replay.events.slice(since, replay.frames[number]?.events);
    return view ? { number, view, result, events, decision: null, players: [] } : null;
  }
  function goTo(index: number) {
    const update = updateTo(Math.max(0, Math.min(last, Math.round(index))), 0);
    if (!update) return;
    playback.reset(update);
    setAt(update.number);
  }
  function step() {
    const update = updateTo(at + 1, replay.frames[at]?.events ?? 0);
    if (!update) return;
    playback.skip();
    playback.add(update);
    setAt(update.number);
  }

  useEffect(() => () => playback.stop(), []);
  const resting = shown?.state.number === at && !shown.playing;
  useEffect(() => {
    if (!running || !resting) return;
    if (at === last) return setRunning(false);
    const timer = setTimeout(step, Math.max(LEAST_PAUSE, PAUSE * slowness));
    return () => clearTimeout(timer);
  }, [running, resting, at]);
  return { shown, final: views[last], at, last, running, setRunning, goTo, step };
}
