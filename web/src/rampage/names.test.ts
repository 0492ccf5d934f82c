import { expect, test } from "vitest";
import { groupName, shortName, spoken } from "./names";

test.each([
  ["Guard", "Guard", "Guard"],
  ["Guard (2)", "Guard (2)", "Guard (2)"],
  ["Guard (copy 1)", "Guard", "copy 1"],
  ["Guard 3", "Guard", "3"],
  ["Guard (2) Tank 1", "Guard (2)", "Tank 1"],
])("%s is split into its group and its own name", (label, group, own) => {
  const figure = { name: "Guard", label };
  expect([groupName(figure), shortName(figure)]).toEqual([group, own]);
});

test("ids give way to names, and no two buildings share one", () => {
  expect(spoken("Building b0 falls on Ball t0.")).toBe("The Corn Exchange falls on Ball.");
  const names = Array.from({ length: 300 }, (_, index) => spoken(`building b${index}`));
  expect(new Set(names).size).toBe(300);
});
