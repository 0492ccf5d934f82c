import { expect, test } from "vitest";
import { History } from "./history";

test("a run of edits is one step, until something else is done", () => {
  const history = new History("");
  for (const typed of ["a", "ab"]) history.edit(typed, "name");
  history.edit("ab!");
  history.edit("abc!", "name");
  expect([history.undo(), history.undo(), history.undo(), history.undo()]).toEqual(["ab!", "ab", "", ""]);
  expect([history.redo(), history.redo()]).toEqual(["ab", "ab!"]);
});

test("an edit after an undo is a step of its own, and ends the redo", () => {
  const history = new History(0);
  history.edit(1, "width");
  history.edit(2);
  history.undo();
  history.edit(3, "width");
  expect(history.canRedo).toBe(false);
  expect(history.undo()).toBe(1);
});

test("an edit that changes nothing is no step", () => {
  const history = new History({ at: [1, 2] });
  expect([history.edit({ at: [1, 2] }), history.canUndo]).toEqual([false, false]);
});
