import { expect, test } from "vitest";
import { begin, faced, missing, spelt, withPoint, withTarget } from "./draft";

const candidate = (id, refusal = null, choices = {}) => ({ id, refusal, choices });
const offer = (verb, ...fields) => ({ verb, fields });

test("the first enemy that can be hit is chosen, with what it takes to reach it", () => {
  const candidates = [candidate("m1", "Too far."), candidate("m2", null, { range: "18" }), candidate("b0")];
  const draft = begin(offer("use spit", { kind: "targets", least: 1, most: 1, candidates }), ["m1", "m2"]);
  expect(spelt(draft)).toBe("use spit m2 range=18");
  expect(withTarget(draft, "b0").targets).toEqual(["b0"]);
});

test("a second click repeats a target only where that is allowed", () => {
  const field = { kind: "targets", least: 1, most: 3, candidates: [candidate("m1")] };
  const again = (repeats) =>
    ["m1", "m1"].reduce(withTarget, begin(offer("x", { ...field, repeats }), ["m1"])).targets;
  expect([again(true), again(false)]).toEqual([["m1", "m1"], []]);
});

test("the player's first target takes the place of the one that was proposed", () => {
  const field = { kind: "targets", least: 1, most: 3, candidates: [candidate("m1"), candidate("m2")] };
  const draft = begin(offer("x", field), ["m1"]);
  expect(["m1", "m2"].map((id) => withTarget(draft, id).targets)).toEqual([["m1"], ["m2"]]);
});

test("a path is routed by the server until a corner is fixed", () => {
  const blank = begin(offer("walk", { kind: "path" }), []);
  const draft = withPoint(blank, [3.256, 4]);
  expect([missing(blank), missing(draft)]).toEqual(["Click where to go.", null]);
  expect(faced(spelt(draft), 90)).toBe("walk to 3.26,4 face 90");
  expect(spelt({ ...draft, points: [[1, 1]] })).toBe("walk 1,1 3.26,4");
  expect(faced("face", 45)).toBe("face 45");
});
