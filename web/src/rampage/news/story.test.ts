import { expect, test } from "vitest";
import { headlineOf, momentsOf, reportOf } from "./story";

const monster = (index, name, more = {}) => ({
  id: `m${index}`,
  monster: index,
  seat: index,
  side: index,
  name,
  label: name,
  wounds: 5,
  ...more,
});
const building = (index, name, sections) => ({
  id: `b${index}`,
  name,
  size: [2, 2],
  sections,
  max_sections: 4,
});
const view = {
  round: 2,
  figures: [monster(0, "Ajax"), monster(1, "Brutus")],
  buildings: [building(0, "City Hall", 0), building(1, "Brewery", 0), building(2, "Cinema", 3)],
  tokens: [],
  zones: [],
};
const headline = (changes, winners, events = []) =>
  headlineOf({ ...view, ...changes }, { events, result: { winners } });

test("the headline says how it ended", () => {
  expect(headline({}, [0])).toBe("Ajax levels the city!");
  expect(headline({ figures: [monster(0, "Ajax"), monster(1, "Brutus", { wounds: 0 })] }, [0])).toBe(
    "Ajax topples Brutus!",
  );
  expect(headline({}, [1], [{ type: "concede" }])).toBe("Brutus puts Ajax to flight!");
  expect(headline({}, [0, 1])).toBe("No winner in the ruins!");
  const team = [monster(0, "Ajax"), monster(1, "Brutus", { side: 0 }), monster(2, "Cato")];
  expect(headline({ figures: team, zones: [{}] }, [0, 1], [{ type: "goal" }])).toBe(
    "Ajax and Brutus lift the cup!",
  );
});

test("the report names what fell", () => {
  expect(reportOf(view)).toBe("Ajax and Brutus fought for 2 rounds. City Hall and Brewery are no more.");
});

test("the three biggest moments are of different moves, in order, and name who did it", () => {
  const wound = (target, by) => ({ type: "wound", target, by, wounds: 1 });
  const events = [
    { type: "round", round: 1 },
    wound("m0", "m1"),
    wound("b0", "m0"),
    { type: "demolished", target: "b0" },
    { type: "round", round: 2 },
    { type: "crash", figure: "m0", target: "b2" },
    wound("m1", "m0"),
    { type: "destroyed", figure: "m1" },
  ];
  expect(momentsOf({ events, views: [view], counts: [1, 2, 5, 6, 8] })).toMatchObject([
    { move: 2, round: 1, title: "Ajax brings down City Hall" },
    { move: 3, round: 2, title: "Ajax is smashed into Cinema" },
    { move: 4, round: 2, title: "Ajax fells Brutus" },
  ]);
});
