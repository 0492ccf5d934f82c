import pytest

from tests.rampage.enhancements.close_kit import ajax, brawl, brutus, numbers, statuses
from tests.rampage.kit import (
    asked,
    battle,
    bot_move,
    events,
    figure,
    monster,
    play,
    refused,
    skip_to,
    target_number,
)


def pinned(first="", second="", check=10):
    return play(brawl(first, second, dice={"to-hit": 8, "check": check, "absorb": 1}), "pinning m1")


def test_a_pin_is_one_attack_at_plus_two_and_then_the_pinner_has_minus_three():
    game = pinned()
    assert (numbers(game), statuses(game, "m1"), events(game, "absorb")) == ([("m0", 8)], ["Pinned"], [])
    assert (figure(game, "m0")["attacks_left"], target_number(game, "attack m1")) == (1, 3)
    refused(game, "pin m1", "already pinning")


def test_a_pin_needs_equal_strength():
    refused(brawl("", brutus(strength=4)), "pin m1", "too strong")


def test_slime_makes_a_pin_harder():
    assert target_number(brawl("", "Slimy"), "pin m1") == 10


def test_both_are_prone_to_everyone_else():
    game = battle(
        (ajax(), (10, 18), 0),
        (brutus(), (13, 18), 180),
        (monster(), (11.5, 20.5), 270),
        dice={"to-hit": 10, "check": 10},
    )
    play(skip_to(game, "close"), "pin m1")
    assert target_number(game, "attack m2") == 8
    skip_to(game, "close", "m2")
    assert [target_number(game, f"attack {id}") for id in ("m0", "m1")] == [4, 4]
    assert statuses(play(game, "attack m0", "release m1"), "m1") == []


def test_the_pinned_can_only_make_a_check_for_each_natural_attack():
    game = pinned("", brutus("Camouflage, Liquid Blast", extra="Natural Attacks: 3"))
    play(game, "pass", "attack m1")  # it could still have hidden from the pin itself
    assert (asked(game), game.view(None)["round"], len(events(game, "check"))) == (("movement", "m0"), 2, 3)
    refused(game, "walk 8,18", "is pinned")
    assert statuses(play(game, "release m1"), "m1") == []


@pytest.mark.parametrize(("dexterity_check", "prone"), [(3, False), (4, True)])
def test_getting_free_may_floor_the_pinner(dexterity_check, prone):
    game = skip_to(pinned(check=[3, dexterity_check]), "close", "m1")
    assert (statuses(game, "m1"), figure(game, "m0")["prone"]) == ([], prone)
    assert figure(game, "m1")["attacks_left"] == 1


@pytest.mark.parametrize(
    ("strength", "enhancement", "check", "free"),
    [(3, "", 2, True), (3, "", 3, False), (3, "Weak", 2, False), (1, "", 1, True), (4, "", 4, True)],
)
def test_each_25000_tons_over_its_lift_adds_one_but_a_one_always_frees(strength, enhancement, check, free):
    heavy = ajax(distance=6, strength=6, dexterity=6, toughness=6)  # 72,000 tons
    game = skip_to(pinned(heavy, brutus(enhancement, strength=strength), check), "movement", round=2)
    assert statuses(game, "m1") == ([] if free else ["Pinned"])


def test_the_bot_pins_a_dangerous_equal():
    game = brawl(ajax(strength=2, dexterity=6), brutus(strength=2, toughness=6, extra="Natural Attacks: 5"))
    assert bot_move(game) == "pinning m1"
