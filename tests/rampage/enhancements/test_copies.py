import pytest

from tests.rampage.enhancements.close_kit import ajax, brawl, brutus
from tests.rampage.kit import asked, battle, bot_move, duel, figure, play, refused, skip_to


def split(enhancements="Multiplicity", move="use multiplicity 10,21", **options):
    return play(duel(enhancements, **options), move)


def test_each_copy_costs_two_energy_and_a_wound_that_is_not_absorbed():
    game = split(move="use multiplicity 10,21 10,15", dice={"absorb": 1})
    assert (figure(game, "m0")["power"], figure(game, "m0")["wounds"]) == (6, 8)
    assert [tuple(figure(game, id)["at"]) for id in ("m2", "m3")] == [(10, 21), (10, 15)]


def test_a_copy_has_the_statistics_one_wound_and_no_enhancements_or_power():
    copy = figure(split(ajax("Multiplicity, Long Limbs", distance=2, strength=5, toughness=4)), "m2")
    keys = ("distance", "strength", "dexterity", "toughness", "natural_attacks", "wounds", "power", "reach")
    assert ([copy[key] for key in keys], copy["enhancements"]) == ([2, 5, 3, 4, 2, 1, 0, 2], [])


def test_it_takes_the_place_of_the_phases_action_and_the_copy_acts():
    assert asked(split()) == ("movement", "m2")
    refused(play(brawl("Multiplicity", dice={"to-hit": 1}), "attack m1"), "use multiplicity", "already acted")


@pytest.mark.parametrize("phase", ["movement", "ranged", "close", "healing"])
def test_it_works_in_any_phase(phase):
    assert figure(play(skip_to(duel("Multiplicity"), phase), "use multiplicity"), "m2")["wounds"] == 1


def test_limits_on_place_power_and_wounds():
    refused(duel("Multiplicity"), "use multiplicity 10,22.1", "the limit is 2")
    refused(duel("Multiplicity", dice={"power": 3}), "use multiplicity 10,21 10,15", "needs 4")
    game = battle({"monster": ajax("Multiplicity"), "at": (10, 18), "wounds": 1}, (brutus(), (30, 18), 180))
    refused(game, "use multiplicity", "last wound")


def test_cancelling_returns_the_wounds_of_the_copies_that_are_left():
    game = split(move="use multiplicity 11.5,20.5 10,15", dice={"to-hit": 10, "absorb": 10})
    play(skip_to(game, "close", "m1"), "attack m2")
    play(skip_to(game, "movement", round=2), "cancel-copies")
    assert [figure(game, id)["wounds"] for id in ("m0", "m2", "m3")] == [9, 0, 0]
    assert (asked(game), game.view(None)["scores"]) == (("movement", "m0"), [0, 0])


def test_cancelling_stops_at_the_maximum():
    game = skip_to(split(dice={"heal": 10}), "movement", round=2)
    assert figure(play(game, "cancel-copies m2"), "m0")["wounds"] == 10


def test_copies_vanish_with_the_original():
    frail = {"monster": ajax("Multiplicity"), "at": (10, 18), "wounds": 2}
    game = battle(frail, (brutus(), (13, 18), 180), dice={"to-hit": 10, "absorb": 10})
    play(skip_to(play(game, "use multiplicity 10,21"), "close", "m1"), "attack m0")
    assert (figure(game, "m2")["at"], list(game.result.winners)) == (None, [1])


def test_the_bot_splits_near_an_enemy():
    assert bot_move(skip_to(duel("Multiplicity"), "ranged")).startswith("use multiplicity")
