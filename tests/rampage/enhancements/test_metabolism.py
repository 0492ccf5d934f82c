import pytest

from tests.rampage.enhancements.close_kit import ajax, brawl, brutus
from tests.rampage.kit import asked, battle, duel, events, figure, play, refused, skip_to


def after_healing(enhancements, roll, wounds=5):
    hurt = {"monster": ajax(enhancements), "at": (10, 18), "wounds": wounds}
    game = battle(hurt, (brutus(), (30, 18), 180), dice={"heal": roll, "absorb": 1})
    return figure(skip_to(game, "movement", "m1"), "m0")["wounds"]


@pytest.mark.parametrize(("roll", "wounds"), [(8, 5), (9, 6), (10, 6)])
def test_enhanced_healing(roll, wounds):
    assert after_healing("Enhanced Healing", roll) == wounds


@pytest.mark.parametrize(("roll", "wounds"), [(1, 4), (2, 5), (10, 6)])
def test_impaired_healing(roll, wounds):
    assert after_healing("Impaired Healing", roll) == wounds


def test_impaired_healing_spares_the_unhurt():
    assert after_healing("Impaired Healing", 1, wounds=10) == 10


def test_impaired_healing_cannot_be_dodged():
    game = play(duel("Impaired Healing, Multiplicity", gap=20, dice={"heal": 1}), "use multiplicity")
    refused(skip_to(game, "healing"), "use multiplicity", "must roll to heal")


def test_a_limited_supply_is_rolled_as_its_turn_starts_and_lost_as_it_ends():
    game = duel("", "Limited Power Supply", dice={"power": [4, 7, 5, 9]})
    assert (figure(game, "m0")["power"], figure(game, "m1")["power"], len(events(game, "power"))) == (4, 0, 1)
    assert figure(skip_to(game, "movement", "m1"), "m1")["power"] == 7
    assert figure(skip_to(game, "movement", round=2), "m1")["power"] == 0


def test_a_limited_supply_pays_for_no_defence_in_another_turn():
    game = play(brawl("", "Limited Power Supply, Camouflage", dice={"to-hit": 1}), "attack m1")
    assert asked(game) == ("close", "m0")


def test_an_item_has_power_when_a_limited_supply_has_none():
    game = play(brawl("", "Limited Power Supply, Camouflage, Hand Held (Camouflage) x4"), "attack m1")
    assert "use camouflage" in game.decision.options
