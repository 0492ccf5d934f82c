"""Both turn sequences, against durations and limited uses."""

import pytest

from tests.rampage.enhancements.shooting import block, wounds
from tests.rampage.interactions.positions import (
    FAILS,
    FIRST_SEQUENCE,
    SECOND_SEQUENCE,
    decisions_through,
    ever_offered,
    fight,
    melee,
    offered_in,
    sit_out,
    swift,
)
from tests.rampage.kit import (
    asked,
    events,
    figure,
    in_effect,
    monster,
    offers,
    play,
    refused,
    skip_to,
)


def test_a_glide_replaces_only_the_move_in_the_first_sequence():
    game = fight("Glide Membrane, Weather Control", options=FIRST_SEQUENCE, dice={"distance": 3})
    assert ever_offered(play(skip_to(game, "movement"), "use glide-membrane 14,18"), "call-lightning")


def test_paralysis_lasts_the_whole_round_in_the_first_sequence():
    game = fight("Paralysis Blast", options=FIRST_SEQUENCE, dice=FAILS)
    play(game, "next-action phase=ranged", "use paralysis-blast m1")
    assert ("movement", "m1") not in [(each.kind, each.figure) for each in decisions_through(game, 1)]
    assert offers(skip_to(game, "movement", "m1", round=2), "walk")


def test_a_defence_lasts_the_whole_round_in_the_first_sequence_and_no_longer():
    game = play(skip_to(fight("Camouflage", gap=1, options=FIRST_SEQUENCE), "movement"), "use camouflage")
    assert all("camouflage" in in_effect(game) for _ in decisions_through(game, 1))
    assert "camouflage" not in in_effect(game)


def test_a_meltdown_monster_heals_once_in_a_shared_phase():
    figures = {"monster": monster(), "at": (10, 18), "facing": 0, "wounds": 5}, (monster(), (13, 18), 180)
    game = melee(*figures, options=SECOND_SEQUENCE, scenario="meltdown", dice={"to-hit": [9, 1, 9]})
    play(skip_to(game, "close"), "attack m1")
    play(skip_to(game, "close", "m1"), "attack m0")
    assert wounds(play(skip_to(game, "retaliate"), "attack m1"), "m0") == 6


def test_a_leaping_blast_is_lost_when_its_target_walks_behind_two_buildings():
    buildings = [block(15, 18, (1, 6)), block(20, 25, (1, 8)), block(15, 23, (1, 3))]
    game = fight("Leaping Muscles, Energy Blast", swift(), buildings=buildings, options=SECOND_SEQUENCE)
    assert not ever_offered(play(game, "leaping-blast m1", "walk 24,26"), "energy-blast m1")


def test_a_drag_costs_a_natural_attack_in_the_second_sequence():
    game = fight(monster(strength=6), gap=0.5, options=SECOND_SEQUENCE, dice=FAILS | {"absorb": 1})
    play(skip_to(game, "close"), "grab m1")
    play(skip_to(game, "movement", round=2), "drag 10,20")
    before = len(events(game, "to-hit"))
    for _ in decisions_through(game, 2):
        while asked(game) == ("close", "m0") and offers(game, "attack m1"):
            game.play("attack m1")
    assert len(events(game, "to-hit")) - before == 2 - 1


def test_a_movement_enhancement_is_used_once_a_turn_even_if_it_is_nullified():
    game = play(fight("Levitate", "Atomic Nullification"), "use levitate", "use atomic-nullification")
    refused(game, "use levitate", "already")
    assert offers(skip_to(game, "movement", round=2), "use levitate")


def test_a_defence_is_not_offered_after_a_move_that_it_would_not_outlast():
    assert play(fight("Liquid Blast", "Keening", gap=6), "walk 12,18").decision.kind == "ranged"


def test_a_defence_is_offered_after_a_move_when_the_first_sequence_stretches_it():
    game = skip_to(fight("", "Keening", gap=6, options=FIRST_SEQUENCE), "movement")
    assert offers(play(game, "walk 12,18"), "use keening")


def test_rage_from_a_wound_at_the_end_of_a_round_does_not_last_into_the_next():
    game = play(fight("Shrink, Deadly Pustule, Rage"), "use shrink", "use deadly-pustule 11,18")
    assert wounds(sit_out(game), "m0") == 10 - 2
    assert "enraged" not in in_effect(game)


@pytest.mark.parametrize(
    ("owned", "word"), [("Multiplicity", "multiplicity"), ("Weather Control", "call-fog")]
)
def test_a_drag_is_no_action_of_the_close_combat_phase(owned, word):
    game = fight(monster(owned, strength=6), gap=0.5, dice=FAILS | {"absorb": 1})
    play(skip_to(game, "close"), "grab m1")
    play(skip_to(game, "movement", round=2), "drag 10,20")
    assert offers(skip_to(game, "close", round=2), f"use {word}")


@pytest.mark.parametrize(
    ("owned", "word"), [("Multiplicity", "multiplicity"), ("Weather Control", "call-fog")]
)
def test_a_blow_through_a_portal_is_an_action_of_the_close_combat_phase(owned, word):
    game = play(
        skip_to(fight(f"Transdimensional Portal, {owned}"), "close"), "use transdimensional-portal m1"
    )
    assert not (asked(game) == ("close", "m0") and offers(game, f"use {word}"))


def test_no_flyby_follows_a_close_combat_phase_fought_through_a_portal():
    game = fight("Wings, Transdimensional Portal", gap=4, options=FIRST_SEQUENCE)
    play(game, "next-action phase=close", "use transdimensional-portal m1")
    assert not offers(skip_to(game, "movement"), "flyby-attack")


def test_a_monster_in_a_vortex_has_no_natural_attack_for_a_flyby():
    game = fight("", "Wings, Vortex", gap=1, options=FIRST_SEQUENCE)
    play(game, "next-action phase=close", "attack m1", "use vortex")
    skip_to(game, "movement", "m1")
    assert "vortex" in in_effect(game)
    assert not offers(game, "flyby-attack")


def test_a_defensive_posture_bars_reactions_for_all_of_the_turn_in_the_first_sequence():
    game = fight("Defensive Posture, Camouflage", "Energy Blast", options=FIRST_SEQUENCE)
    play(skip_to(game, "movement"), "use defensive-posture")
    assert not offers(play(skip_to(game, "ranged", "m1"), "use energy-blast m0"), "use camouflage")


def test_what_is_mimicked_lasts_all_of_the_turn_in_the_first_sequence():
    game = fight("Energy Blast", "Mimic Enhancement", gap=1, options=FIRST_SEQUENCE)
    play(game, "next-action phase=close", "attack m1")
    play(skip_to(game, "retaliate", "m1"), "use mimic-enhancement m0")
    assert offered_in(game, ("ranged",), "use energy-blast", "m1")


@pytest.mark.parametrize("sequence", [FIRST_SEQUENCE, SECOND_SEQUENCE])
def test_self_destruct_follows_death_with_a_limited_supply_that_is_still_full(sequence):
    bomb = {"monster": monster("Self Destruct, Limited Power Supply"), "at": (13, 18), "wounds": 1}
    game = skip_to(melee((monster(), (10, 18), 0), bomb, options=sequence), "close")
    assert figure(game, "m1")["power"] == 10
    game.play("attack m1")
    assert game.decision
    assert offers(game, "use self-destruct")
