import { expect, test } from "vitest";
import { monstropot } from "./monstropot";
import { rampage } from "./rampage";

test("the Monstropot guide suggests only a step that may be made", () => {
  const view = {
    pots: ["a1"],
    bottles: [
      ["h1", "h2", "h3"],
      ["b2", "g7", "g8"],
    ],
    effects: [[]],
    steps_left: 1,
  };
  const tip = (options) => monstropot.tip({ view, decision: { kind: "step", options }, events: [] });
  expect(tip(["a2", "b1", "b2"])).toContain("b2");
  expect(tip(["a2", "b1"])).not.toContain("b2");
});

test("the Rampage guide names the attack that is on the button", () => {
  const view = { figures: [{ id: "m1", label: "Mudlump" }], buildings: [], tokens: [] };
  const offers = [
    { rule: "energy-blast", name: "Energy Blast" },
    { rule: "throw-rubble", name: "Throw Rubble" },
  ];
  const guidance = { proposed: "throw-rubble", openings: { "throw-rubble": { targets: ["m1"] } } };
  const tip = rampage.tip({ view, decision: { kind: "ranged", offers, guidance }, events: [] });
  expect(tip).toContain("Throw Rubble is aimed at Mudlump");
});
