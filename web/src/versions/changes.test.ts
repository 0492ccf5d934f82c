import { expect, test } from "vitest";
import { changes, combined, inWords, same } from "./changes";

const base = { name: "Rex", strength: 3, enhancements: [{ enhancement: "slimy" }] };

test("the server's way of writing a body is no change", () => {
  const typed = {
    enhancements: [{ label: "", enhancement: "slimy" }],
    strength: 3,
    name: "Rex",
    kingdom: "",
  };
  expect(same(base, typed)).toBe(true);
  expect(same({ options: { size: { on: false } } }, {})).toBe(false);
  expect(same({ military_strike: 0 }, {})).toBe(false);
});

test("changes to different values combine, and changes to the same one do not", () => {
  expect(combined(base, { ...base, strength: 4 }, { ...base, name: "Regina" })).toEqual({
    ...base,
    name: "Regina",
    strength: 4,
  });
  expect(combined(base, { ...base, strength: 4 }, { ...base, strength: 5 })).toBeNull();
  const slimy = { enhancements: { slimy: { points: 5 } } };
  expect(
    combined<object>(slimy, {}, { enhancements: { ...slimy.enhancements, wings: { points: 1 } } }),
  ).toEqual({
    enhancements: { wings: { points: 1 } },
  });
});

test("a change is told in the words of the screen", () => {
  const guns = [{ enhancement: "stun-gun" }, { enhancement: "stun-gun" }];
  expect(changes(base, { ...base, strength: 4, enhancements: guns }).map(inWords)).toEqual([
    "Strength: 3 → 4",
    "Enhancements: added Stun Gun ×2; removed Slimy",
  ]);
});
