import { expect, test } from "vitest";
import { fitting, framing, shows } from "./camera";
import { backToFront, hiding, meant } from "./depth";
import { DIORAMA, offGround, onGround, PLAN, project, unproject } from "./projection";
import { streetsOf } from "./streets";

const applied = (matrix, [x, y]) => {
  const [a, b, c, d] = matrix.slice(7, -1).split(" ").map(Number);
  return [a * x + c * y, b * x + d * y];
};
const near = (point) => point.map((value) => expect.closeTo(value, 9));

test.each([DIORAMA, PLAN])("a pick, an overlay and a figure agree on where a point is", (projection) => {
  const drawn = project(projection, [7.25, 30.5]);
  expect(unproject(projection, drawn)).toEqual(near([7.25, 30.5]));
  expect(applied(onGround(projection), [7.25, -30.5])).toEqual(near(drawn));
  expect(applied(offGround(projection), drawn)).toEqual(near([7.25, -30.5]));
});

const box = (left, top, right, bottom) => ({ left, top, right, bottom });
const body = (id, kind, at, half, where = box(0, 0, 4, 4)) => ({ id, kind, at, half, box: where });
const ids = (bodies) => bodies.map(({ id }) => id);

test("a figure at the far end of a long building's front is still in front of it", () => {
  const hall = body("b0", "building", [18, 18], [8, 1]);
  const [before, behind] = [
    body("m0", "figure", [11, 16], [0.6, 0.6]),
    body("m1", "figure", [25, 20], [0.6, 0.6]),
  ];
  expect(ids(backToFront(DIORAMA, [before, hall, behind]))).toEqual(["m1", "b0", "m0"]);
});

test("what hides a figure or a target fades, and a click goes through it to that alone", () => {
  const [far, figure, tower] = [body("b1", "building"), body("m0", "figure"), body("b0", "building")];
  const hidden = hiding([far, figure, tower], []);
  expect([...hidden]).toEqual([["b0", ["m0"]]]);
  expect(meant(["b0", "m0", "b1"], hidden)).toBe("m0");
  expect(meant(["b0", "b1"], hidden)).toBe("b0");
  expect(hiding([far, tower], ["b1"]).get("b0")).toEqual(["b1"]);
});

const TABLE = box(0, 0, 48, 28);

test("on a phone the camera comes close enough to touch a figure, and stays while that is in view", () => {
  const phone = box(0, 100, 390, 600);
  const shot = { subject: box(4, 10, 8, 16), setting: box(4, 4, 44, 24) };
  const camera = framing(fitting(TABLE, phone), shot, TABLE, phone);
  expect(camera.scale * 3.5).toBeGreaterThan(44);
  expect(shows(camera, shot.subject, phone)).toBe(true);
  expect(framing(camera, { ...shot, subject: box(12, 11, 16, 17) }, TABLE, phone)).toBe(camera);
});

test("streets run between buildings, never through them", () => {
  const buildings = [10, 15, 20].flatMap((x) =>
    [10, 15].map((y) => ({ at: [x, y + (x === 20 ? 2.5 : 0)], size: [2, 2] })),
  );
  const streets = streetsOf(36, buildings, [], 2.9);
  expect(streets.length).toBeGreaterThan(3);
  for (const { axis, across, from, to, width } of streets)
    for (const { at } of buildings)
      expect(
        Math.abs(at[1 - axis] - across) >= 1 + width / 2 || at[axis] + 1 <= from || at[axis] - 1 >= to,
      ).toBe(true);
});
