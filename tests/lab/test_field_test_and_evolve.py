import random

import pytest

import monstertable as mt
from monstertable.lab.running import report_of, run
from monstertable.lab.studies.base import Stage, legal_roster, ruleset_of
from monstertable.lab.studies.evolve import Evolve
from monstertable.lab.studies.evolve.breeding import unlikeness
from monstertable.lab.studies.field_test import FieldTest
from monstertable.lab.trials import Outcome
from monstertable.lab.workers import Here
from monstertable.rampage.monsters.costs import points
from monstertable.rampage.monsters.formats.reading import read_monsters
from monstertable.rampage.monsters.legality import problems
from tests.rampage.kit import monster

SHORT = {"game": "rampage", "rounds": 1, "map": "empty"}
RULES = ruleset_of(SHORT)
ROSTER = legal_roster(SHORT)


def design(text):
    return read_monsters(text, "", RULES)[0].design


def test_a_field_test_rates_only_its_own_monsters_and_knows_their_best_and_worst_opponents():
    study = FieldTest(SHORT, (design(monster(name="Mine")),), "normal", 4, 0, ROSTER[:4])
    tally = study.tally()
    for index in range(study.count):  # it beats the first opponent once, the second twice, and so on
        lap, opponent = divmod(index, 4)
        tally.add(index, Outcome([int(lap > opponent)], 0, 1, 1, "", [], (0, 0)))
    result = tally.result()
    [mine] = result["monsters"]
    assert (mine["name"], mine["games"], mine["wins"]) == ("Mine", 16, 10)
    assert result["matrix"] == [[0.25, 0.5, 0.75, 1]]
    assert (mine["best"][0], mine["worst"][0]) == (ROSTER[3].name, ROSTER[0].name)
    seats = [study.trial(index).places for index in range(0, study.count, 4)]
    assert seats == [(0, 1), (1, 0)] * 2


def searched(study, chance):
    """With made-up games, which a build wins by `chance`."""
    played, rng = [], random.Random(1)
    while series := study.next_stage(played):
        tally = series.tally()
        for index in range(series.count):
            won = rng.random() < chance(series.builds[index % len(series.builds)])
            tally.add(index, Outcome([int(not won)], 0, 1, 1, "", [], (won, not won)))
        played.append(Stage(series, tally.result()))
    return played, study.result(played)


def test_the_search_finds_a_planted_pair_keeps_what_it_is_told_and_rates_on_fresh_seeds():
    study = Evolve(SHORT, (), ("Piercing",), "normal", 1000)
    played, result = searched(study, lambda build: 0.1 + 0.4 * (build.has("rage") + build.has("musk")))
    builds = [design(each["text"]) for each in result["builds"]]
    assert {"Rage", "Musk"} <= set(result["builds"][0]["enhancements"])
    assert [points(build, RULES) for build in builds] == [each["points"] for each in result["builds"]]
    assert all(build.has("piercing") and not problems(build, RULES) for build in builds)
    assert all(unlikeness(one, other) for one in builds for other in builds if one is not other)
    assert {each["style"] for each in result["builds"]} >= {"close", "ranged"}
    assert result["games"] <= 1000
    seeds = [{s.series.trial(index).seed for index in (0, s.series.count - 1)} for s in played]
    assert not seeds[-1] & set().union(*seeds[:-1])


def test_a_search_that_is_stopped_goes_on_to_the_same_result(tmp_path):
    study, told = Evolve(SHORT, (ROSTER[0],), (), "easy", 16, seed=4), []

    def stop_late(done):
        if done > 11:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(study, Here(), tmp_path, stop_late)
    resumed = run(study, Here(), tmp_path, told.append)
    assert told[0] > 11
    assert {**resumed, "seconds": 0} == {**run(study, Here()), "seconds": 0}
    assert len(report_of(study, resumed).sections[0].rows) == 3
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("keep", "games", "reason"),
    [
        (("Wyngs",), 100, 'Did you mean "wings"'),
        (
            (
                "Weather Control",
                "Multiplicity",
                "Atomic Nullification",
                "Absorb Energy",
                "Energy Dome",
                "Energy Reserve",
                "Teleportation Beam",
                "Rage",
                "Musk",
            ),
            100,
            "no legal monster has all of",
        ),
        ((), 2, "at least 8 games"),
    ],
)
def test_a_search_that_cannot_be_made_is_refused(keep, games, reason):
    with pytest.raises(mt.InvalidInput, match=reason):
        Evolve(SHORT, (), keep, "normal", games).check()
