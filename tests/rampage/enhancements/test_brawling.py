import pytest

from tests.rampage.enhancements.close_kit import ajax, brawl, brutus, numbers, statuses
from tests.rampage.kit import asked, bot_move, duel, events, figure, play, skip_to, target_number


@pytest.mark.parametrize(
    ("first", "second", "number"),
    [
        (ajax("Martial Arts"), brutus(dexterity=5), 6),
        (ajax("Martial Arts"), brutus("Martial Arts", dexterity=5), 8),
        (ajax("Martial Arts"), brutus(dexterity=1), 4),
        (ajax(dexterity=5), brutus("Martial Arts"), 6),
        (ajax("Martial Arts", dexterity=5), brutus("Martial Arts"), 4),
    ],
)
def test_martial_arts_match_a_more_dexterous_untrained_opponent(first, second, number):
    assert target_number(brawl(first, second), "attack m1") == number


def flip(check, attacker="", **options):
    game = brawl(attacker, "Martial Arts", dice={"check": check, "to-hit": 1}, **options)
    return play(game, "attack m1", "back-flip")


def test_a_back_flip_goes_its_distance_and_the_attack_is_lost():
    game = flip(3)
    assert (tuple(figure(game, "m1")["at"]), numbers(game), len(events(game, "lost"))) == ((16, 18), [], 1)


def test_a_failed_flip_forfeits_retaliation():
    game = flip(4)
    assert (tuple(figure(game, "m1")["at"]), numbers(game)) == ((13, 18), [("m0", 6)])
    assert asked(play(game, "pass")) == ("movement", "m1")
    assert "attack m0" in skip_to(game, "close", "m1").decision.options


@pytest.mark.parametrize(("check", "x"), [(1, 16), (2, 13)])
def test_a_flip_is_harder_by_the_attackers_extra_dexterity(check, x):
    assert figure(flip(check, ajax(dexterity=5)), "m1")["at"][0] == x


def test_one_flip_an_attack_which_goes_on_if_it_still_reaches():
    game = flip(1, "Long Limbs")
    assert (asked(game), numbers(game)) == (("close", "m0"), [("m0", 6)])
    assert "back-flip" in play(game, "attack m1").decision.options


def test_a_flip_stops_at_a_building():
    game = flip(1, buildings=[{"at": [17, 18], "size": [2, 6], "sections": 4}])
    assert figure(game, "m1")["at"][0] == pytest.approx(15, abs=0.02)
    assert figure(game, "m1")["wounds"] == 10


def test_no_flip_from_retaliation_or_a_ranged_attack():
    game = play(brawl("Martial Arts", "Liquid Blast", dice={"to-hit": 1}), "attack m1", "pass", "attack m0")
    assert asked(game) == ("retaliate", "m1")
    assert asked(play(skip_to(game, "ranged", "m1"), "use liquid-blast m0")) == ("close", "m1")


def test_the_bot_flips_from_a_stronger_enemy():
    game = brawl(ajax(strength=6, dexterity=6), brutus("Martial Arts", strength=1, dexterity=6))
    assert bot_move(play(game, "attack m1")) == "back-flip"


def test_rage_gives_an_attack_for_each_wound_lost_at_plus_one_for_the_phase():
    game = play(brawl("", "Rage", dice={"to-hit": [10, 1, 1, 1], "absorb": [1, 10]}), "attack m1", "pass")
    play(game, "attack m0", "attack m0", "attack m0")
    assert numbers(game)[1:] == [("m1", 7)] * 3
    assert (asked(game), figure(game, "m1")["natural_attacks"]) == (("movement", "m1"), 2)


@pytest.mark.parametrize(("absorb", "attacks", "number"), [(10, 5, 7), (1, 2, 6)])
def test_rage_stops_at_three_and_ignores_absorbed_wounds(absorb, attacks, number):
    game = play(brawl("", "Rage", dice={"to-hit": 10, "absorb": absorb}), "attack m1", "attack m1")
    assert (figure(game, "m1")["natural_attacks"], target_number(game, "attack m0")) == (attacks, number)


def test_a_military_strike_does_not_enrage():
    game = duel("Rage", rules={"military_strike": 2}, dice={"military": 1, "absorb": 10})
    assert (figure(game, "m0")["wounds"], statuses(game, "m0")) == (9, [])
