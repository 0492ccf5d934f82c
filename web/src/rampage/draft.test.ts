import { expect, test } from "vitest";
import { begin, missing, spelt, withPoint, withTarget } from "./draft";

const candidate = (id, refusal = null, choices = {}) => ({ id, refusal, choices });
const offer = (verb, ...fields) => ({ verb, fields });

test("a target brings what it takes to reach it", () => {
  const candidates = [candidate("m2", null, { range: "18" }), candidate("b0")];
  const draft = begin(offer("use spit", { kind: "targets", least: 1, most: 1, candidates }));
  expect(missing(draft)).toBe("Choose a target.");
  expect(spelt(withTarget(draft, "m2"))).toBe("use spit m2 range=18");
});

test("a second click repeats a target only where that is allowed", () => {
  const field = { kind: "targets", least: 1, most: 3, candidates: [candidate("m1")] };
  const again = (repeats) =>
    ["m1", "m1"].reduce(withTarget, begin(offer("x", { ...field, repeats }))).targets;
  expect([again(true), again(false)]).toEqual([["m1", "m1"], []]);
});

test("the player's first target or spot takes the place of the one that was proposed", () => {
  const field = { kind: "targets", least: 1, most: 3, candidates: [candidate("m1"), candidate("m2")] };
  const draft = begin(offer("x", field), { targets: ["m1"] });
  expect(["m1", "m2"].map((id) => withTarget(draft, id).targets)).toEqual([["m1"], ["m2"]]);
  const pools = begin(offer("x", { kind: "points", least: 1, most: 3 }), { points: [[1, 1]] });
  expect(spelt(withPoint(withPoint(pools, [2, 2]), [3, 3]))).toBe("x 2,2 3,3");
});

test("a path is routed by the server until a corner is fixed", () => {
  const blank = begin(offer("walk", { kind: "path" }));
  const draft = withPoint(blank, [3.256, 4]);
  expect([Boolean(missing(blank)), missing(draft)]).toEqual([true, null]);
  expect(spelt({ ...draft, facing: 90 })).toBe("walk to 3.26,4 face 90");
  expect(spelt({ ...draft, points: [[1, 1]] })).toBe("walk 1,1 3.26,4");
  expect(spelt({ ...begin(offer("face")), facing: 45 })).toBe("face 45");
});
