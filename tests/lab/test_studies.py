import csv
import io
import random
from collections import Counter

import numpy as np
import pytest

import monstertable as mt
from monstertable.engine.errors import InvalidInput
from monstertable.lab import markup
from monstertable.lab.exports import FORMATS
from monstertable.lab.running import report_of, run
from monstertable.lab.statistics import paired_difference, ratings, wilson_interval
from monstertable.lab.studies.base import portable
from monstertable.lab.studies.comparison import Comparison
from monstertable.lab.studies.matchup import MatchUp
from monstertable.lab.studies.prices import Prices
from monstertable.lab.studies.tournament import Tournament
from monstertable.lab.trials import Outcome
from monstertable.lab.workers import Here
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.model.design import Design
from monstertable.rampage.monsters.formats.writing import export
from monstertable.rampage.monsters.legality import problems

POT = {"game": "monstropot"}
BRAWL = {"game": "rampage", "map": "empty", "rules": {"deploy_depth": 16, "military_strike": 0}}
CHAMPION = Design("Champion", 3, 5, 5, 5, 10, 2)
WEAKLING = Design("Weakling", 3, 2, 3, 2, 10, 2)


def brawl(*designs, **more):
    return BRAWL | {"figures": [{"monster": export([d], "json", standard_rules())} for d in designs]} | more


def test_each_game_has_its_own_dice():
    study = MatchUp(POT, ("random", "random"), 6)
    assert len({study.trial(index).outcome().decisions for index in range(6)}) > 3


def test_monstropot_bots_change_seats():
    assert [MatchUp(POT, ("normal", "random"), 2).trial(index).places for index in (0, 1)] == [(0, 1), (1, 0)]


def test_rampage_bots_keep_their_monsters_and_change_edges():
    trials = [MatchUp({"game": "rampage"}, ("normal", "random"), 2).trial(index) for index in (0, 1)]
    assert [trial.places for trial in trials] == [(0, 1), (0, 1)]
    assert trials[0].start().preview("deploy 18,3")
    assert trials[1].start().preview("deploy 18,33")


@pytest.mark.parametrize(("setup", "bot"), [(POT, "random"), (brawl(CHAMPION, CHAMPION, rounds=3), "normal")])
def test_a_mirror_matchs_interval_covers_a_half(setup, bot):
    result = run(MatchUp(setup, (bot, bot), 60), Here())
    low, high = wilson_interval(result["wins"][0], sum(result["wins"]))
    assert low < 0.5 < high
    assert sum(result["wins"]) + result["draws"] == sum(result["rounds"].values()) == 60
    assert result["first_player"]["games"] == sum(result["wins"])


def test_damage_is_credited_to_its_source_and_samples_replay():
    study = MatchUp(brawl(CHAMPION, WEAKLING, rules=BRAWL["rules"] | {"heal_on": 11}), ("normal",) * 2, 4)
    result = run(study, Here())
    assert (result["wins"], result["endings"]) == ([4, 0], {"No enemy is left standing": 4})
    assert sum(each["wounds"] for each in result["damage"] if each["by"] == 0) == WEAKLING.wounds
    assert result["damage"][0]["source"] == "Natural attacks"
    sample = result["samples"][1]
    game = study.trial(sample["index"]).play()
    assert (game.result.winners, game.view()["round"]) == (sample["winners"], sample["rounds"])


def test_it_stops_at_the_first_game_that_makes_the_interval_narrow_enough():
    result = run(MatchUp(POT, ("random", "random"), 10_000, width=0.3), Here())
    one_fewer = run(MatchUp(POT, ("random", "random"), result["games"] - 1), Here())
    assert max(high - low for low, high in result["intervals"]) <= 0.3
    assert max(high - low for low, high in one_fewer["intervals"]) > 0.3


def test_a_set_up_that_names_files_is_made_portable(tmp_path):
    (tmp_path / "m.txt").write_text(export([CHAMPION], "text", standard_rules()))
    (tmp_path / "r.toml").write_text("heal_on = 9")
    (tmp_path / "f.toml").write_text(
        'name = "Yard"\nbuildings = [{ at = [18, 18], size = [2, 2], sections = 3 }]'
    )
    setup = {"game": "rampage", "map": "f.toml", "rules": "r.toml", "figures": [{"monster": "m.txt"}] * 2}
    view = MatchUp(portable(setup, "set-up", tmp_path), ("random",) * 2, 1).trial(0).start().view()
    assert ([f["name"][:8] for f in view["figures"]], len(view["buildings"])) == (["Champion"] * 2, 1)


def test_a_tournament_ranks_a_champion_over_a_weakling_from_either_seat():
    study = Tournament(BRAWL, (WEAKLING, CHAMPION, Design("Middling", 3, 4, 4, 3, 10, 2)), "normal", 4)
    assert Counter(study.trial(index).places for index in range(0, 12, 3)) == {(0, 1): 2, (1, 0): 2}
    result = run(study, Here())
    weak, strong, middling = result["monsters"]
    assert weak["rating"] < middling["rating"] < strong["rating"]
    assert (result["matrix"][1][0], result["matrix"][0][1], result["matrix"][0][0]) == (1, 0, None)
    assert (result["games"], strong["games"]) == (12, 8)


def test_a_tournament_refuses_an_illegal_monster_by_name():
    with pytest.raises(InvalidInput, match="Titan is not legal"):
        Tournament(BRAWL, (WEAKLING, CHAMPION, Design("Titan", 6, 6, 6, 6, 15, 5)), "normal", 1).check()


def test_winning_three_games_in_four_is_191_elo_points():
    one, other = ratings(np.array([[0, 7500], [2500, 0]]))
    assert (one.value - other.value, one.value + other.value) == pytest.approx((190.85, 3000), abs=0.1)
    # The log-odds have variance 1 / (n p q), and each rating carries half of the difference.
    assert one.high - one.value == pytest.approx(1.96 * 173.7 * (10_000 * 0.75 * 0.25) ** -0.5 / 2, rel=0.01)


def test_the_intervals_are_wilsons_and_agresti_mins():
    assert wilson_interval(8, 10) == pytest.approx([0.4902, 0.9433], abs=1e-4)
    assert wilson_interval(0, 10)[0] == 0
    assert paired_difference(15, 5, 98) == pytest.approx((10 / 98, 0.0124, 0.1876), abs=1e-4)


def test_random_monsters_are_legal_and_varied():
    study = Prices({"game": "rampage"}, "normal", 40)
    designs = [design for index in range(40) for design in study.monsters(index)]
    assert not any(problems(design, standard_rules()) for design in designs)
    assert len({purchase.enhancement for design in designs for purchase in design.enhancements}) > 55


def test_the_price_study_recovers_known_worths_from_made_up_games():
    study, rng = Prices({"game": "rampage"}, "normal", 2500, only=("Slimy", "Rage")), random.Random(0)

    def worth(design):
        body = 5 * design.distance + 10 * design.strength + 15 * design.dexterity + 10 * design.toughness
        return body + 30 * design.has("slimy")

    tally = study.tally()
    for index in range(study.count):
        one, other = map(worth, study.monsters(index))
        tally.add(index, Outcome([int(rng.random() > 0.5 + (one - other) / 200)], 0, 1, 1, "", []))
    slimy, rage = (each["interval"] for each in tally.result()["enhancements"])
    assert 15 < slimy[0] < 30 < slimy[1] < 45
    assert -15 < rage[0] < 0 < rage[1] < 15


def test_the_price_study_finds_a_planted_change_in_real_games():
    planted = [{"name": "Plating", "points": 0, "toughness": 3}, {"name": "Plumes", "points": 0}]
    setup = BRAWL | {"rounds": 4, "rules": BRAWL["rules"] | {"new_enhancements": planted}}
    result = run(Prices(setup, "normal", 200, only=("Plating", "Plumes")), Here())
    (plating, plumes), toughness = result["enhancements"], result["statistics"][3]
    assert plating["interval"][0] > 0
    assert plumes["interval"][0] < 0 < plumes["interval"][1]
    low, high = toughness["interval"]  # Plating is three points of Toughness
    assert max(3 * low, plating["interval"][0]) < min(3 * high, plating["interval"][1])


def test_the_same_rules_compare_equal_game_for_game():
    match = MatchUp(brawl(CHAMPION, CHAMPION, rounds=2), ("normal",) * 2, 4)
    result = run(Comparison(match, ("one", "other"), (BRAWL["rules"],) * 2), Here())
    assert result["results"][0] == result["results"][1]
    assert [each["change"] for each in result["changes"]] == [0, 0]


def test_a_comparison_finds_that_no_score_means_no_winner():
    match = MatchUp(brawl(CHAMPION, WEAKLING, rounds=1), ("normal",) * 2, 30)
    result = run(
        Comparison(match, ("one", "other"), (BRAWL["rules"], BRAWL["rules"] | {"wound_score": 0})), Here()
    )
    assert result["results"][1]["draws"] == 30
    assert result["changes"][0]["interval"][1] < 0


def test_exports_keep_names_as_text_and_need_no_other_file():
    names = ("=1+1", '<script>"x", y</script>')
    study = Tournament(BRAWL | {"rounds": 1}, tuple(Design(n, 3, 3, 3, 3, 10, 2) for n in names), "random", 2)
    match = MatchUp(brawl(*study.roster, rounds=1), ("random",) * 2, 1)
    for each in (study, match):
        result = run(each, Here())
        report = report_of(each, result)
        cells = [cell for row in csv.reader(io.StringIO(FORMATS["csv"](report, result))) for cell in row]
        assert any(names[1] in cell for cell in cells)
        assert not any(cell.startswith("=") for cell in cells)
        page = markup.page(report)
        assert "&lt;script&gt;" in page
        assert not any(each in page for each in ("<script", "src=", "href=", "url("))


def test_a_seat_count_that_does_not_fit_is_refused():
    with pytest.raises(mt.InvalidInput, match="2 seats, so name 2 bots, not 1"):
        MatchUp(POT, ("normal",), 1).check()
