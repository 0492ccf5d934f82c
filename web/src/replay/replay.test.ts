import { expect, test } from "vitest";
import { viewsOf } from "./frames";
import { report } from "./report";

test("each frame changes the last view and leaves earlier ones alone", () => {
  const frames = [{ changes: [[[], { scores: [0, 0], round: 1 }]] }, { changes: [[["scores", 1], 3]] }];
  expect(viewsOf(frames)).toEqual([
    { scores: [0, 0], round: 1 },
    { scores: [0, 3], round: 1 },
  ]);
});

test("a report keeps names as text and secrets out", () => {
  const view = { game: "monstropot", names: ["<b>*Ada*", "Blue"], scores: [1, 0] };
  const text = report({ view, result: null }, [
    { type: "mark", text: "Surprises: d4." },
    { type: "step", text: "Blue steps." },
  ]);
  expect(text).toContain("- **\\<b\\>\\*Ada\\***: 1");
  expect(text).toContain("- Blue steps.");
  expect(text).not.toContain("d4");
});
