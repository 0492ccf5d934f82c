import { expect, test } from "vitest";
import { countdown, duration } from "./times";

test("a countdown reads 0:00 only once the time is up", () => {
  const shown = [0, 0.2, 59.5, 61, 3599.5, 5400, 14 * 86400].map(countdown);
  expect(shown).toEqual(["0:00", "0:01", "1:00", "1:01", "1h 0m", "1h 30m", "14d 0h"]);
});

test("a duration is exact", () => {
  expect([7.5, 60, 90, 86400].map(duration)).toEqual(["7.5 seconds", "1 minute", "90 seconds", "1 day"]);
});
