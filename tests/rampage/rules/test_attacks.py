import pytest

import monstertable as mt
from tests.rampage.kit import (
    asked,
    battle,
    building,
    duel,
    events,
    figure,
    monster,
    play,
    skip_to,
    target_number,
)
from tests.rampage.rules.positions import THROW, UNDERFOOT, block, brawl, floored, rubble, shootout, wounds


@pytest.mark.parametrize(("mine", "theirs", "number"), [(3, 3, 6), (5, 2, 3), (2, 4, 8)])
def test_a_natural_attack_compares_dexterities(mine, theirs, number):
    assert target_number(brawl(monster(dexterity=mine), monster(dexterity=theirs)), "attack m1") == number


@pytest.mark.parametrize(
    ("mine", "theirs", "roll", "left", "chance"),
    [(3, 3, 6, 8, 0.5), (3, 3, 5, 10, 0.5), (6, 1, 1, 10, 0.9), (6, 1, 2, 8, 0.9), (1, 6, 10, 8, 0.1)],
)
def test_the_target_number_or_more_hits_but_one_always_misses_and_ten_always_hits(
    mine, theirs, roll, left, chance
):
    game = brawl(monster(dexterity=mine), monster(dexterity=theirs), dice={"to-hit": roll, "absorb": 10})
    assert game.preview("attack m1")["chance"] == chance
    assert wounds(play(game, "attack m1"))[1] == left


@pytest.mark.parametrize(("strength", "lost"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_a_blow_wounds_by_half_of_strength_rounded_up(strength, lost):
    game = brawl(monster(strength=strength), dice={"to-hit": 9, "absorb": 10})
    assert wounds(play(game, "attack m1"))[1] == 10 - lost


def test_each_wound_has_its_own_roll_against_toughness():
    game = brawl(monster(strength=6), dice={"to-hit": 9, "absorb": [3, 4, 1]})
    assert wounds(play(game, "attack m1"))[1] == 9


def test_reach_is_two_inches_from_edge_to_edge():
    assert asked(play(duel(gap=2), "pass")) == ("close", "m0")
    assert asked(play(duel(gap=2.01), "pass")) == ("movement", "m1")


def test_natural_attacks_are_shared_out_one_at_a_time():
    around = [(monster(), at, 0) for at in ((13, 18), (10, 21))]
    game = battle(
        (monster(extra="Natural Attacks: 3"), (10, 18), 0), *around, dice={"to-hit": 9, "absorb": 9}
    )
    play(game, "pass", "attack m1", "attack m2", "attack m1")
    assert (wounds(game), game.decision.kind) == ([10, 6, 8], "retaliate")


def test_a_prone_target_is_two_easier_and_a_prone_attacker_two_harder():
    game = floored()
    assert target_number(game, "attack m1") == 4
    assert target_number(skip_to(game, "close", "m1"), "attack m0") == 8


def test_modifiers_add_up_and_the_base_comes_first():
    brutus = (monster(dexterity=4), (13, 18), 0)
    game = battle(
        (monster("Liquid Blast"), (10, 18), 0), brutus, dice={"to-hit": 9, "absorb": 1, "check": 10}
    )
    rolled = events(play(game, "pass", "use liquid-blast m1", "grab m1"), "to-hit")[-1]
    values = [modifier["value"] for modifier in rolled["modifiers"]]
    assert (values[0], sum(values), rolled["target_number"]) == (6, 5, 6 + 4 - 3 - 2 - 1 + 1)


def test_thrown_rubble_ignores_dexterity_and_inflicts_one_wound():
    game = shootout("", monster(dexterity=6), dice={"to-hit": 6, "absorb": 10})
    assert wounds(play(game, THROW)) == [10, 9]


def test_rubble_is_thrown_four_inches_a_point_of_strength():
    assert THROW in shootout(gap=12).decision.options
    assert asked(play(duel(gap=12.01, terrain=UNDERFOOT), "pass")) == ("movement", "m1")


@pytest.mark.parametrize(("east", "next"), [(7, ("ranged", "m0")), (6.99, ("movement", "m1"))])
def test_rubble_is_picked_up_within_two_inches(east, next):
    assert asked(play(duel(gap=8, terrain=[rubble(2, 10, east, 26)]), "pass")) == next


def test_a_monster_makes_one_ranged_attack_a_turn():
    assert asked(play(shootout("Liquid Blast", dice={"to-hit": 1}), THROW)) == ("movement", "m1")


@pytest.mark.parametrize(("roll", "left"), [(4, 4), (3, 5)])
@pytest.mark.parametrize(("kind", "move"), [("close", "attack b0"), ("ranged", "throw-rubble b0")])
def test_a_building_is_hit_on_four_and_has_toughness_four(kind, move, roll, left):
    dice = {"to-hit": roll, "absorb": [5, 4]}
    game = skip_to(duel(gap=20, buildings=[block(13, 18)], terrain=UNDERFOOT, dice=dice), kind)
    assert building(play(game, move), "b0")["sections"] == left


def test_a_building_blocks_until_its_last_section_goes_and_then_is_rubble():
    game = brawl(gap=20, buildings=[block(13, 18, sections=3)], dice={"to-hit": 9, "absorb": 9})
    dented = skip_to(play(game, "attack b0").copy(), "movement", round=2)
    with pytest.raises(mt.IllegalMove, match="b0"):
        dented.play("run 16,18")
    skip_to(play(game, "attack b0"), "movement", round=2)
    assert building(game, "b0")["sections"] == 0
    assert [piece["kind"] for piece in game.view(None)["terrain"]] == ["rubble"]
    assert game.preview("run 16,18")["cost"] == 8


def sprayed(*spots, **options):
    """The wounds left to a sprayer at 10,18 and to the others, after a shot at the first of them."""
    others = [{"monster": monster(), "at": at, "side": int(index == 0)} for index, at in enumerate(spots)]
    dice = {"to-hit": 9, "absorb": 10, "check": 1}
    game = battle((monster("Liquid Blast"), (10, 18), 0), *others, dice=dice, **options)
    return play(game, "pass", "use liquid-blast m1")


@pytest.mark.parametrize(
    ("friend", "left"),
    [((13, 18), 8), ((24, 18), 8), ((24.01, 18), 10), ((20, 19.5), 8), ((20, 19.51), 10), ((8, 18), 10)],
)
def test_a_spray_is_an_inch_wide_runs_to_full_range_and_catches_friends(friend, left):
    assert wounds(sprayed((16, 18), friend)) == [10, 8, left]


def test_a_spray_stops_at_the_first_building_and_takes_figures_by_id_first():
    game = sprayed((16, 18), (13, 18), (22, 18), buildings=[block(19, 18)])
    assert [event["target"] for event in events(game, "to-hit")] == ["m1", "m2", "b0"]
    assert (wounds(game), building(game, "b0")["sections"]) == ([10, 8, 8, 10], 3)


@pytest.mark.parametrize(("roll", "prone"), [(3, False), (4, True)])
def test_a_knockdown_check_passes_at_or_under_dexterity(roll, prone):
    assert figure(floored(dice={"check": roll}), "m1")["prone"] is prone


def test_a_spray_that_stops_short_of_its_target_shows_no_chance_to_hit_it():
    game = skip_to(duel("Liquid Blast", gap=8, buildings=[block(15, 17.25)]), "ranged")
    shown = game.preview("use liquid-blast m1")
    assert [attack["target"] for attack in shown["attacks"]] == ["b0"]
    assert (shown["target_number"], shown["chance"]) == (None, None)
