import { expect, test } from "vitest";
import { rampageDirector } from "./director";

const figure = (index, more = {}) => ({
  id: `m${index}`,
  monster: index,
  at: [5, 5],
  wounds: 9,
  power: 7,
  score: 0,
  ...more,
});
const view = {
  game: "rampage",
  phase: "close",
  turn: 0,
  figures: [figure(0), figure(1)],
  buildings: [{ id: "b0", at: [9, 9], sections: 5 }],
  terrain: [],
  tokens: [],
  effects: [],
  in_force: [],
};
const during = (event, next = {}, ahead = []) =>
  rampageDirector.during(view, event, { ...view, ...next }, ahead);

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

test("power goes as it is spent, though the next round's is already known", () => {
  const use = { type: "use", figure: "m0", rule: "energy-blast", energy: 4 };
  const next = { figures: [figure(0, { power: 10 }), figure(1, { power: 1 })] };
  const { figures } = during(use, next, [{ type: "power", figure: "m0", power: 10 }]);
  expect(figures.map(({ power }) => power)).toEqual([3, 7]);
});

test("the turn and the phase change with the log", () => {
  expect(during({ type: "turn", figure: "m1" })).toMatchObject({ turn: 1, phase: "movement" });
  expect(during({ type: "round", round: 3 })).toMatchObject({ round: 3, turn: null, phase: "start" });
});

test("a score comes with the blow that earns it, and not with another's", () => {
  const next = { figures: [figure(0, { score: 4 }), figure(1, { score: 2 })] };
  const blow = (by, target) => ({ type: "wound", by, target, wounds: 1, left: 8 });
  expect(during(blow("m0", "m1"), next, [blow("m1", "m0")]).figures.map(({ score }) => score)).toEqual([
    4, 0,
  ]);
});

test("rubble, fog and a token each appear at their own event", () => {
  const next = {
    terrain: [{ kind: "rubble", points: [[9, 9]] }],
    effects: [{ rule: "fog", figure: null }],
    tokens: [{ id: "t0" }],
  };
  const counts = ({ terrain, effects, tokens }) => [terrain.length, effects.length, tokens.length];
  expect(counts(during({ type: "demolished", target: "b0" }, next))).toEqual([1, 0, 0]);
  expect(counts(during({ type: "status", rule: "fog" }, next))).toEqual([0, 1, 0]);
  expect(counts(during({ type: "token", target: "t0" }, next))).toEqual([0, 0, 1]);
});
