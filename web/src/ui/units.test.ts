import { expect, test, vi } from "vitest";

vi.stubGlobal("localStorage", { getItem: () => '"cm"' });
const { inUnits, toInches } = await import("./units");

test("lengths and dice in a sentence become centimetres, and quotations are left alone", () => {
  expect(inUnits('It is 10" away, is knocked back 1d10+5", and says "face 90".')).toBe(
    'It is 25.4 cm away, is knocked back (1d10+5) × 2.54 cm, and says "face 90".',
  );
  expect(toInches(30.48)).toBe(12);
});
