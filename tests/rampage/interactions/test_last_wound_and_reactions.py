"""Every way to lose the last wound, and every way to answer a reaction."""

import pytest

from tests.rampage.enhancements.shooting import wounds
from tests.rampage.interactions.positions import FAILS, SKY, ever_offered, fight, melee, swift
from tests.rampage.kit import asked, events, monster, offers, play, skip_to


def frail(enhancements, left=1, at=(13, 18)):
    return {"monster": monster(enhancements), "at": at, "facing": 180, "wounds": left}


def test_self_destruct_follows_death_by_poison():
    game = fight(monster("Self Destruct", extra="Wounds: 5"), gap=4, scenario="poisoned", dice={"chart": 1})
    assert ever_offered(game, "self-destruct", 9)


def test_self_destruct_follows_death_inside_a_blob():
    game = melee((monster("Amorphous Blob Body"), (10, 18), 0), frail("Self Destruct", 2), dice=FAILS)
    assert ever_offered(play(skip_to(game, "close"), "engulf m1"), "self-destruct", 3)


def test_self_destruct_follows_death_while_paralysed():
    game = melee((monster("Paralysis Blast"), (10, 18), 0), frail("Self Destruct"), dice=FAILS)
    assert offers(play(skip_to(game, "ranged"), "use paralysis-blast m1", "attack m1"), "use self-destruct")


def test_self_destruct_follows_a_crash_from_the_sky():
    thirsty = {"enhancements": {"propulsion": {"energy": 5}}}
    game = fight("Wings", "Propulsion, Self Destruct", 2, conditions=SKY, dice={"power": 4}, rules=thirsty)
    assert ever_offered(game, "self-destruct", 4)


def test_self_destruct_follows_a_military_strike():
    figures = (monster(), (10, 18), 0), frail("Self Destruct")
    game = melee(*figures, rules={"military_strike": 2}, dice={"military": [10, 1]})
    assert offers(game, "use self-destruct")


def test_one_self_destruct_sets_off_another():
    figures = frail("Self Destruct"), frail("Self Destruct", at=(16, 18))
    game = play(skip_to(melee((monster(), (10, 18), 0), *figures), "close"), "attack m1", "use self-destruct")
    assert asked(game) == ("reaction", "m2")
    assert offers(game, "use self-destruct")


def test_the_loser_of_a_clash_is_hit_with_no_chance_to_deflect():
    game = fight(
        "Energy Blast", "Energy Blast, Deflection", options=["counter-blast"], dice={"chart": [10, 1]}
    )
    play(skip_to(game, "ranged"), "use energy-blast m1", "use counter-blast", "pass", "pass")
    assert (offers(game, "use deflection"), wounds(game, "m1")) == (False, 9)


@pytest.mark.parametrize(
    ("answer", "left"), [("Disposable Parts", 10), ("Deflection", 10), ("Absorb Energy", 7)]
)
def test_a_rocket_blast_can_be_answered(answer, left):
    game = fight(swift(f"Wings, {answer}"), "Rocket Blast", gap=4)
    play(game, "walk 22,18", "use rocket-blast m0 wounds=3", f"use {answer.lower().replace(' ', '-')}")
    assert wounds(game, "m0") == left


def test_a_rocket_blast_cannot_be_answered_by_hiding():
    game = fight(swift("Wings, Camouflage"), "Rocket Blast", gap=4)
    assert wounds(play(game, "walk 22,18", "use rocket-blast m0 wounds=3"), "m0") == 7


@pytest.mark.parametrize("hiding", ["darkness", "camouflage", "invisibility"])
def test_echolocation_answers_a_reaction_that_hides_the_target(hiding):
    game = skip_to(fight("Energy Blast, Echolocation", hiding.title()), "ranged")
    play(game, "use energy-blast m1", f"use {hiding}", "use echolocation-radar")
    assert events(game, "to-hit")[0]["target_number"] == 6


def test_disposable_parts_shed_all_that_comes_with_the_attack():
    game = skip_to(fight("Noise Bubble", swift("Disposable Parts"), gap=8), "ranged")
    play(
        skip_to(play(game, "use noise-bubble 16,18"), "movement", "m1"), "walk 13,18", "use disposable-parts"
    )
    assert ("deafened", "m1") not in [(e["rule"], e["figure"]) for e in game.view(None)["effects"]]


@pytest.mark.parametrize(("power", "offered"), [(1, True), (3, True), (4, False)])
def test_determination_is_offered_after_a_low_roll_for_power(power, offered):
    assert ever_offered(fight("Determination", dice={"power": power}), "determination") == offered
