import pytest

import monstertable as mt
from tests.rampage.kit import (
    asked,
    battle,
    bot_move,
    building,
    duel,
    events,
    figure,
    in_effect,
    monster,
    play,
    skip_to,
    target_number,
    tokens,
)

HARD = {"to-hit": 6, "absorb": 10}


def test_keening_adds_one_for_the_phase_but_not_for_its_user():
    game = play(skip_to(duel("", "Keening", dice={"to-hit": 1}), "close"), "attack m1")
    assert bot_move(game) == "use keening"
    play(game, "use keening", "attack m1", "attack m0")
    assert [event["target_number"] for event in events(game, "to-hit")] == [7, 7, 6]
    assert figure(game, "m1")["power"] == 7
    assert "keening" not in in_effect(skip_to(game, "movement", "m1"))


@pytest.mark.parametrize(("gap", "heard"), [(12, True), (12.01, False)])
def test_keening_carries_twelve_inches(gap, heard):
    game = play(skip_to(duel("Paralysis Blast", "Keening", gap), "ranged"), "use paralysis-blast m1")
    assert (asked(game) == ("reaction", "m1")) == heard


def test_cacophony_takes_the_round_and_adds_three_for_everyone_else():
    game = play(duel("Cacophony, Camouflage", dice={"to-hit": 1}), "use cacophony")
    assert (asked(game), figure(game, "m0")["power"]) == (("movement", "m1"), 6)
    assert target_number(skip_to(game, "close", "m1"), "attack m0") == 9
    play(game, "attack m0", "attack m0")  # it neither hides nor retaliates
    assert asked(game) == ("movement", "m0")
    assert target_number(skip_to(game, "close", "m1"), "attack m0") == 6


@pytest.mark.parametrize(("absorb", "check", "goes_on"), [(1, 1, True), (10, 1, False), (1, 10, False)])
def test_cacophony_stops_on_a_wound_or_a_fall(absorb, check, goes_on):
    game = duel("Cacophony", "Liquid Blast", dice={"to-hit": 10, "absorb": absorb, "check": check})
    play(skip_to(play(game, "use cacophony"), "ranged", "m1"), "use liquid-blast m0")
    assert ("cacophony" in in_effect(game)) == goes_on
    assert "out-of-breath" in in_effect(game)


def test_cacophony_may_be_ended_for_a_friends_attack():
    friend = {"monster": monster(), "at": (20, 18), "facing": 0, "side": 0}
    game = battle((monster("Cacophony"), (5, 5), 0), (monster(), (23, 18), 180), friend)
    play(skip_to(play(game, "use cacophony"), "close", "m2"), "attack m1")
    game.play(bot_move(game))
    assert events(game, "to-hit")[0]["target_number"] == 6


def test_the_bot_raises_a_din_when_others_are_about_to_fight():
    game = battle((monster("Cacophony"), (3, 3), 0), (monster(), (30, 30), 0), (monster(), (33, 30), 180))
    assert bot_move(game) == "use cacophony"


def bubbling(gap=12, **options):
    return skip_to(duel("Noise Bubble", gap=gap, **options), "ranged")


def test_bubbles_cost_three_each_and_are_the_ranged_attack():
    game = play(bubbling(), "use noise-bubble 17.5,18 10,22")
    assert tokens(game) == [("noise-bubble", (17.5, 18)), ("noise-bubble", (10, 22))]
    assert (figure(game, "m0")["power"], asked(game)) == (4, ("movement", "m1"))


@pytest.mark.parametrize(
    ("point", "why"), [("10,25.6", 'limit is 6"'), ("15.6,18", 'less than 1" from Brutus'), ("10,14.4", "b0")]
)
def test_a_bubble_is_placed_in_range_and_an_inch_clear(point, why):
    game = bubbling(6, buildings=[{"at": [10, 12], "size": [2, 2], "sections": 3}])
    with pytest.raises(mt.IllegalMove, match=why):
        game.play(f"use noise-bubble {point}")


def test_a_bubble_drifts_six_inches_each_turn_until_it_leaves_the_table():
    game = play(bubbling(dice={"direction": 90}), "use noise-bubble 10,25")
    assert tokens(skip_to(game, "movement", round=2)) == [("noise-bubble", (10, 31))]
    assert (tokens(skip_to(game, "movement", round=3)), events(game, "to-hit")) == ([], [])


def test_a_bubble_pops_on_contact_and_deafens_for_the_round():
    near = [{"at": [22, 21], "size": [2, 2], "sections": 3}]
    game = play(bubbling(dice={"direction": 0, **HARD}, buildings=near), "use noise-bubble 17.5,18")
    skip_to(game, "movement", round=2)
    assert [(hit["target"], hit["target_number"]) for hit in events(game, "to-hit")] == [("m1", 6), ("b0", 4)]
    assert (figure(game, "m1")["wounds"], building(game, "b0")["sections"], tokens(game)) == (9, 2, [])
    assert "deafened" in in_effect(game)
    assert "deafened" not in in_effect(skip_to(game, "movement", round=3))


def test_a_pop_catches_its_maker_and_deafens_even_on_a_miss():
    game = play(bubbling(4, dice={"to-hit": [6, 5], "absorb": 10}), "use noise-bubble 13,18")
    play(skip_to(game, "movement", "m1"), "walk 13,18")
    assert [figure(game, id)["wounds"] for id in ("m0", "m1")] == [9, 10]
    assert target_number(game, "attack m0") == 7


def test_one_wound_destroys_a_bubble_without_a_pop():
    game = play(bubbling(4, dice=HARD), "use noise-bubble 13,18", "attack t0")
    assert (tokens(game), len(events(game, "to-hit"))) == ([], 1)


def test_a_pop_is_an_area_and_so_is_neither_deflected_nor_absorbed():
    game = skip_to(duel("Noise Bubble", "Deflection, Absorb Energy", 8, dice=HARD), "ranged")
    play(game, "use noise-bubble 17,18", "walk 18,18")
    assert (figure(game, "m1")["wounds"], asked(game)) == (9, ("movement", "m0"))


def test_the_bot_blows_a_bubble_near_an_enemy():
    assert bot_move(bubbling(8)).startswith("use noise-bubble")
