import { expect, test } from "vitest";
import { following } from "./useAutoplay";

const strike = {
  kind: "close",
  rule: "natural-attack",
  target: "m1",
  ready: true,
  preview: { move: "attack m1", chance: 0.5 },
};
const close = (candidate) => ({
  kind: "close",
  offers: [
    { rule: "natural-attack", fields: [{ kind: "targets", candidates: [{ id: "m1", ...candidate }] }] },
  ],
});

test("an attack that came with a move is made only if it is still as good", () => {
  expect(following(close({ attack: { chance: 0.5 } }), strike)).toEqual({ move: "attack m1" });
  expect(following(close({ attack: { chance: 0.3 } }), strike)).toBeNull();
  expect(following(close({ refusal: "Too far." }), strike)).toBeNull();
});

test("a phase on the way is passed only if it has nothing worth doing, and a reaction never is", () => {
  expect(following({ kind: "ranged", guidance: { proposed: null } }, strike)).toEqual({ move: "pass" });
  expect(following({ kind: "ranged", guidance: { proposed: "stun-gun" } }, strike)).toBeNull();
  expect(following({ kind: "reaction", guidance: { proposed: null } }, strike)).toBeNull();
});
