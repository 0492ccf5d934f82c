import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const update = (number, ...texts) => ({ number, view: {}, events: texts.map((text) => ({ text })) });

function started() {
  const screen = {};
  const director = { duration: () => 100, during: (view) => view };
  const playback = new Playback(
    () => director,
    (shown) => Object.assign(screen, shown),
  );
  playback.reset(update(0, "old"));
  playback.add(update(1, "a", "b"));
  playback.add(update(2, "c"));
  return { playback, screen, log: () => screen.events.map((event) => event.text).join() };
}

test("events come one at a time, and the new state only after them", () => {
  const { screen, log } = started();
  expect([log(), screen.state.number]).toEqual(["old,a", 0]);
  vi.advanceTimersByTime(200);
  expect([log(), screen.state.number]).toEqual(["old,a,b,c", 1]);
  vi.advanceTimersByTime(100);
  expect([screen.playing, screen.state.number]).toEqual([null, 2]);
});

test("skipping loses no event", () => {
  const { playback, screen, log } = started();
  playback.skip();
  expect([log(), screen.playing, screen.state.number]).toEqual(["old,a,b,c", null, 2]);
});

test("a reconnection replaces the log", () => {
  const { playback, log } = started();
  playback.reset(update(2, "old", "a", "b", "c"));
  vi.runAllTimers();
  expect(log()).toBe("old,a,b,c");
});
