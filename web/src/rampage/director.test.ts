import { expect, test } from "vitest";
import { rampageDirector } from "./director";

const view = {
  game: "rampage",
  figures: [{ id: "m0", wounds: 9, power: 1 }],
  buildings: [{ id: "b0", sections: 5 }],
};
const during = (event) => rampageDirector.during(view, event, view, []);

test("the picture takes the values that the rules worked out", () => {
  expect(during({ type: "power", figure: "m0", roll: 9, power: 6 }).figures[0].power).toBe(6);
  expect(during({ type: "wound", target: "m0", wounds: 12, left: 0 }).figures[0].wounds).toBe(0);
  expect(during({ type: "healed", figure: "m0", wounds: 2, left: 10 }).figures[0].wounds).toBe(10);
  expect(during({ type: "wound", target: "b0", wounds: 2, left: 3 }).buildings[0].sections).toBe(3);
});

test.each([
  { type: "power", figure: "m0", roll: 9 },
  { type: "wound", target: "m0", wounds: 2 },
  { type: "wound", target: "b0", wounds: 2 },
  { type: "healed", figure: "m0", wounds: 1 },
])("an older $type event leaves the picture to the next view", (event) => {
  expect(during(event)).toMatchObject(view);
});
