import pytest

from tests.rampage.enhancements.shooting import block, crowd, facing_off, spent, wounds
from tests.rampage.kit import (
    events,
    figure,
    monster,
    play,
    refused,
    target_number,
)


@pytest.mark.parametrize("slug", ["cluster-blast", "parasite-launcher"])
@pytest.mark.parametrize(("count", "shots"), [(1, 1), (2, 1), (5, 3), (10, 5)])
def test_the_shots_are_half_a_d10_rounded_up(slug, count, shots):
    game = play(facing_off(slug, dice={"count": count}), f"use {slug} m1")
    assert (len(events(game, "to-hit")), wounds(game, "m1")) == (shots, 10 - shots)


def test_nothing_modifies_a_cluster_blast():
    game = facing_off(
        "Cluster Blast, Poor Vision",
        "Camouflage",
        dice={"count": 4, "to-hit": [5, 6]},
        buildings=[block(14, 24)],
    )
    assert target_number(game, "use cluster-blast b0") == 6
    play(game, "use cluster-blast m1", "use camouflage")
    assert [event["target_number"] for event in events(game, "to-hit")] == [6, 6]
    assert wounds(game, "m1") == 9


def test_cluster_blast_needs_sight():
    refused(
        facing_off("Cluster Blast", buildings=[block(14, 18, (2, 8))]), "use cluster-blast m1", "out of sight"
    )


@pytest.mark.parametrize(("last", "prone"), [(6, True), (5, False)])
def test_five_cluster_hits_force_a_knockdown_check(last, prone):
    game = facing_off(
        "Cluster Blast", dice={"count": 9, "to-hit": [6, 6, 6, 6, last], "absorb": 1, "check": 4}
    )
    assert figure(play(game, "use cluster-blast m1"), "m1")["prone"] == prone


def test_parasites_are_absorbed_at_one_less_toughness():
    game = facing_off("Parasite Launcher", dice={"count": 6, "to-hit": [6, 5, 6], "absorb": [2, 3]})
    assert wounds(play(game, "use parasite-launcher m1"), "m1") == 9


def test_stingers_cost_two_each_and_may_be_shared_out():
    game = crowd("Stinger Launcher", (16, 18), (16, 24), dice={"power": 7})
    refused(game, "use stinger-launcher m1 m1 m2 m2", "needs 8")
    assert [attack["shots"] for attack in game.preview("use stinger-launcher m1 m2 m1")["attacks"]] == [2, 1]
    game.play("use stinger-launcher m1 m2 m1")
    assert (spent(game), wounds(game, "m1", "m2")) == (6, [6, 8])


@pytest.mark.parametrize(("checks", "prone"), [([5, 5], False), ([5, 6], True)])
def test_each_stinger_that_hits_forces_a_toughness_check(checks, prone):
    game = facing_off("Stinger Launcher", monster(toughness=5), dice={"check": checks})
    assert figure(play(game, "use stinger-launcher m1 m1"), "m1")["prone"] == prone
