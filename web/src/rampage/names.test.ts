import { expect, test } from "vitest";
import { groupName, shortName } from "./names";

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
