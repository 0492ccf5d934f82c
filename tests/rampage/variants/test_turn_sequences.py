import pytest

import monstertable as mt
from tests.rampage.kit import asked, battle, duel, events, figure, monster, play, skip_to, target_number

ONE, TWO = {"options": ["turn-sequence-1"]}, {"options": ["turn-sequence-2"]}
STANDARD_INITIATIVE = {"options": {"turn-sequence-2": {"standard_initiative": True}}}
BLAST = "Energy Blast"


def passes(game, count):
    """Who is asked what, when everybody passes."""
    seen = []
    for _ in range(count):
        seen.append(" ".join(asked(game)))
        game.play("pass")
    return seen


def statuses(game):
    return [effect["rule"] for effect in game.view(None)["effects"]]


def test_the_two_sequences_are_refused_together():
    with pytest.raises(mt.InvalidInput, match="choose only one"):
        duel(options=["turn-sequence-1", "turn-sequence-2"])


def test_in_the_first_monsters_take_one_chosen_action_each_and_none_twice():
    game = duel(BLAST, BLAST, **ONE)
    assert asked(game) == ("choice", "m0")
    assert game.decision.options == [
        "pass",
        *(f"next-action phase={phase}" for phase in ("movement", "ranged", "close", "healing")),
    ]
    assert asked(play(game, "next-action phase=close")) == ("close", "m0")
    assert asked(play(game, "pass", "next-action phase=ranged")) == ("ranged", "m1")
    assert asked(play(game, "pass")) == ("choice", "m0")
    with pytest.raises(mt.IllegalMove, match="movement, ranged, healing"):
        game.play("next-action phase=close")
    assert passes(game, 4) == ["choice m0", "movement m0", "choice m1", "movement m1"]
    assert passes(game, 4) == ["choice m0", "ranged m0", "choice m1", "close m1"]
    assert game.view(None)["round"] == 2


def test_healing_can_come_first():
    hurt = {"monster": monster(), "at": (10, 18), "facing": 0, "wounds": 4}
    game = battle(hurt, (monster(), (30, 18), 180), dice={"heal": 10}, **ONE)
    assert figure(play(game, "next-action phase=healing"), "m0")["wounds"] == 5


def test_in_the_first_an_effect_of_one_phase_lasts_the_round():
    game = duel(BLAST, "Camouflage", dice={"to-hit": 1}, **ONE)
    play(game, "next-action phase=ranged", "use energy-blast m1", "use camouflage")
    assert target_number(skip_to(game, "close"), "attack m1") == 6 + 2
    assert "camouflage" not in statuses(skip_to(game, "choice", round=2))


def test_a_monster_that_has_fired_cannot_run_and_one_that_ran_cannot_fire():
    game = duel(BLAST, BLAST, gap=10, dice={"to-hit": 1}, **ONE)
    play(game, "next-action phase=ranged", "use energy-blast m1", "pass", "run 22,28 face 180", "pass")
    with pytest.raises(mt.IllegalMove, match="cannot run"):
        game.play("run 10,28")
    play(game, "walk 10,20")
    assert "ranged m1" not in passes(game, 4)


@pytest.mark.parametrize(("fought", "allowed"), [("attack m1", False), ("pass", True)])
def test_defensive_posture_cannot_follow_an_attack(fought, allowed):
    game = duel("Defensive Posture", dice={"to-hit": 1}, **ONE)
    skip_to(play(game, "next-action phase=close", fought), "movement")
    assert ("use defensive-posture" in game.decision.options) is allowed
    assert "use defensive-posture" in skip_to(game, "movement", round=2).decision.options


@pytest.mark.parametrize("sequence", [ONE, TWO])
def test_defensive_posture_gives_up_the_round_and_ends_as_the_next_turn_starts(sequence):
    game = play(skip_to(duel(f"Defensive Posture, {BLAST}", **sequence), "movement"), "use defensive-posture")
    while game.view(None)["round"] == 1:
        assert game.decision.figure == "m1"
        assert "defensive-posture" in statuses(game)
        game.play("pass")
    assert "defensive-posture" not in statuses(game)


@pytest.mark.parametrize("sequence", [ONE, TWO])
def test_limited_power_lasts_through_its_own_phases_and_is_no_use_in_others(sequence):
    rules = STANDARD_INITIATIVE
    game = duel(
        BLAST, f"Limited Power Supply, Camouflage, {BLAST}", dice={"to-hit": 1}, rules=rules, **sequence
    )
    assert figure(game, "m1")["power"] == 0
    play(skip_to(game, "ranged"), "use energy-blast m1")
    assert game.decision.kind != "reaction"
    assert figure(skip_to(game, "ranged", "m1"), "m1")["power"] == 10
    assert figure(skip_to(game, "movement", round=2), "m1")["power"] == 0


@pytest.mark.parametrize("sequence", [ONE, TWO])
def test_paralysis_holds_until_the_next_turn_starts(sequence):
    game = duel("Paralysis Blast", dice={"to-hit": 10, "check": 10}, **sequence)
    play(skip_to(game, "ranged"), "use paralysis-blast m1")
    while game.view(None)["round"] == 1:
        assert game.decision.figure == "m0"
        game.play("pass")
    assert "paralysed" not in statuses(skip_to(game, "movement", "m1", round=2))


def test_a_hold_is_fought_when_the_held_monster_takes_its_movement():
    game = duel(dice={"to-hit": 10, "check": 1}, **ONE)
    skip_to(play(game, "next-action phase=close", "grab m1"), "choice", "m1")
    assert "held" in statuses(play(game, "next-action phase=healing"))
    assert "held" not in statuses(skip_to(game, "movement", "m1"))


def test_all_of_a_monsters_figures_take_the_chosen_action():
    game = play(duel("Multiplicity", **ONE), "pass", "use multiplicity 12.5,20.5")
    play(skip_to(game, "choice"), "next-action phase=close")
    assert passes(game, 3) == ["close m0", "close m2", "choice m1"]


def test_the_bot_attacks_first_if_it_can_and_otherwise_moves():
    assert mt.bot("normal", 1).choose(duel(**ONE)) == "next-action phase=close"
    assert mt.bot("normal", 1).choose(duel(gap=6, **ONE)) == "pass"


def test_in_the_second_each_action_phase_has_its_own_initiative():
    game = duel(BLAST, BLAST, dice={"initiative": [9, 1, 1, 9, 9, 1, 1, 9]}, **TWO)
    assert passes(game, 7) == [
        *("movement m0", "movement m1", "ranged m1", "ranged m0", "close m0", "close m1"),
        "movement m1",
    ]
    assert len(events(game, "power")) == 2 * 2


def test_standard_initiative_holds_for_the_round():
    game = duel(BLAST, BLAST, dice={"initiative": [1, 9, 9, 1]}, rules=STANDARD_INITIATIVE, **TWO)
    assert passes(game, 7) == [
        *("movement m1", "movement m0", "ranged m1", "ranged m0", "close m1", "close m0"),
        "movement m0",
    ]


def test_in_the_second_an_effect_of_one_phase_lasts_until_all_have_taken_it():
    game = battle(
        (monster(BLAST), (10, 18), 0),
        (monster(BLAST), (16, 18), 180),
        (monster("Camouflage"), (13, 18), 0),
        dice={"to-hit": 1},
        **TWO,
    )
    play(skip_to(game, "ranged"), "use energy-blast m2", "use camouflage")
    assert target_number(skip_to(game, "ranged", "m1"), "use energy-blast m2") == 6 + 2
    assert "camouflage" not in statuses(skip_to(game, "close"))
