"""Atomic Nullification, Determination, Disposable Parts and Slimy, and how reactions fit together."""

import pytest

from tests.rampage.kit import (
    asked,
    battle,
    bot_move,
    duel,
    events,
    figure,
    monster,
    offers,
    play,
    skip_to,
    target_number,
)

NULL, NULLIFY = "Atomic Nullification", "use atomic-nullification"
HARD = {"to-hit": 10, "absorb": 10, "check": 10}


def pools(game):
    return [each["power"] for each in game.view(None)["figures"]]


def test_nullification_cancels_a_paid_use_for_one_more_energy():
    game = play(skip_to(duel("Liquid Blast", NULL, 10), "ranged"), "use liquid-blast m1")
    assert bot_move(game) == NULLIFY
    game.play(NULLIFY)
    assert (pools(game), events(game, "to-hit"), asked(game)) == ([10 - 5, 10 - 6], [], ("movement", "m1"))


@pytest.mark.parametrize(("gap", "pool", "offered"), [(18, 5, True), (18.01, 5, False), (18, 4, False)])
def test_nullification_needs_eighteen_inches_and_the_energy(gap, pool, offered):
    game = skip_to(duel("Paralysis Blast", NULL, gap, dice={"power": [10, pool]}), "ranged")
    assert offers(play(game, "use paralysis-blast m1"), NULLIFY) == offered


def test_nullification_matches_all_that_was_spent():
    game = play(duel("Slime Pool", NULL, 10), "use slime-pool 13,18 10,21", NULLIFY)
    assert (pools(game), game.view(None)["tokens"]) == ([6, 5], [])


def test_nullification_answers_a_reaction_and_the_attack_goes_on():
    game = skip_to(duel(NULL, "Poison Gas", dice={"power": [10, 3], "to-hit": 1}), "close")
    play(game, "attack m1", "use poison-gas-powder", NULLIFY)
    assert (pools(game), len(events(game, "to-hit")), asked(game)) == ([6, 0], 1, ("close", "m0"))


def test_nullification_can_itself_be_nullified():
    game = skip_to(duel(f"Stun Gun, {NULL}", NULL, 10, dice={**HARD, "power": [10, 4]}), "ranged")
    play(game, "use stun-gun m1", NULLIFY, NULLIFY)
    assert (pools(game), figure(game, "m1")["wounds"]) == ([10 - 3 - 5, 0], 9)


def test_determination_rerolls_one_die_and_the_new_roll_stands():
    game = skip_to(duel("Determination, Determination", dice={"to-hit": [5, 2, 1, 6], "absorb": 10}), "close")
    assert bot_move(play(game, "attack m1")) == "use determination"
    assert asked(play(game, "use determination")) == ("close", "m0")
    play(game, "attack m1", "use determination")
    assert figure(game, "m1")["wounds"] == 8


@pytest.mark.parametrize("bought", [1, 2, 3])
def test_determination_works_once_a_game_for_each_purchase(bought):
    game = duel(", ".join(["Determination"] * bought), dice={"to-hit": 1})
    for _ in range(4):
        play(skip_to(game, "close"), "attack m1")
        if offers(game, "use determination"):
            game.play("use determination")
    assert len(events(game, "to-hit")) == 4 + bought


def test_determination_rerolls_the_die_of_a_reaction():
    game = duel("Wings", "Rocket Blast, Determination", 4, dice={"to-hit": [2, 9], "absorb": 10})
    play(game, "walk 13,18", "use rocket-blast m0", "use determination")
    assert figure(game, "m0")["wounds"] == 9


def test_determination_can_be_set_to_follow_any_die():
    rules = {"enhancements": {"determination": {"any_die": True}}}
    game = play(duel("Determination", rules=rules, dice={"power": [2, 9]}), "pass", "use determination")
    assert pools(game)[0] == 9


def test_disposable_parts_undoes_one_hit_and_its_rider_once_a_game():
    game = play(skip_to(duel("Liquid Blast", "Disposable Parts", dice=HARD), "ranged"), "use liquid-blast m1")
    assert (len(events(game, "to-hit")), events(game, "absorb")) == (1, [])
    assert bot_move(game) == "use disposable-parts"
    game.play("use disposable-parts")
    assert (figure(game, "m1")["wounds"], figure(game, "m1")["prone"]) == (10, False)
    assert figure(play(game, "attack m1"), "m1")["wounds"] == 8


def test_disposable_parts_waits_for_a_hit_and_slips_a_grab():
    game = skip_to(duel("", "Disposable Parts", dice={"to-hit": [1, 10]}), "close")
    assert asked(play(game, "attack m1")) == ("close", "m0")
    assert play(game, "grab m1", "use disposable-parts").view(None)["effects"] == []


def test_slimy_adds_two_to_grips_only():
    game = skip_to(duel("Amorphous Blob Body", "Slimy"), "close")
    assert [target_number(game, f"{verb} m1") for verb in ("attack", "grab", "engulf")] == [6, 9, 9]


def test_after_a_reaction_the_phase_goes_on_with_what_it_had_left():
    game = play(skip_to(duel("", "Camouflage", dice={"to-hit": 1}), "close"), "attack m1", "use camouflage")
    assert (asked(game), figure(game, "m0")["attacks_left"]) == (("close", "m0"), 1)
    assert asked(play(game, "attack m1")) == ("retaliate", "m1")


def test_a_reaction_to_a_move_gives_no_second_move():
    game = play(duel("Liquid Blast", "Energy Dome", 6), "walk 11,18", "use energy-dome")
    assert asked(game) == ("ranged", "m0")


def test_the_target_answers_first_and_then_the_others_by_initiative():
    others = [(monster("Keening"), at, 0) for at in ((10, 22), (13, 18), (10, 14))]
    game = battle((monster(), (10, 18), 0), *others, dice={"initiative": [10, 5, 3, 7]})
    play(skip_to(game, "close"), "attack m2")
    order = []
    while game.decision.kind == "reaction":
        order.append(game.decision.figure)
        game.play("pass")
    assert order == ["m2", "m3", "m1"]
