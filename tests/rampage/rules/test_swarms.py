import math

import pytest

import monstertable as mt
from tests.rampage.kit import asked, battle, duel, events, figure, monster, play, skip_to


def swarm(enhancements="", members=4, extra=""):
    return monster(enhancements, "Rats", extra=f"Members: {members}\n{extra}")


def rats(game):
    return [each for each in game.view(None)["figures"] if each["seat"] == 0]


def test_members_take_the_next_ids_and_share_the_wounds_and_tonnage():
    members = rats(duel(swarm(), gap=10))
    assert [(each["id"], each["wounds"]) for each in members] == [("m0", 3), ("m2", 3), ("m3", 2), ("m4", 2)]
    keys = ("radius", "natural_attacks", "strength", "tonnage", "lift")
    assert {tuple(each[key] for key in keys) for each in members} == {(0.5, 1, 3, 9_000, 3_000)}


def test_a_weak_member_lifts_500_tons_a_point():
    assert figure(duel(swarm("Weak"), gap=10), "m2")["lift"] == 1_500


def test_members_are_put_down_round_the_point_given():
    first, *others = (each["at"] for each in rats(duel(swarm(), gap=10)))
    assert first == [10, 18]
    assert all(1 <= math.dist(first, at) < 1.5 for at in others)


def test_members_deploy_one_by_one_before_the_next_seat():
    game, order = battle({"monster": swarm(members=3)}, {"monster": monster()}), []
    while game.decision.kind == "deploy":
        order.append(game.decision.figure)
        game.play(game.decision.options[0])
    assert order == ["m0", "m2", "m3", "m1"]


def test_wounds_in_a_set_up_are_shared_out():
    game = battle({"monster": swarm(), "wounds": 5}, {"monster": monster()})
    assert [each["wounds"] for each in rats(game)] == [2, 1, 1, 1]
    with pytest.raises(mt.InvalidInput, match="one for each of its 4 figures"):
        battle({"monster": swarm(), "wounds": 3}, {"monster": monster()})


def test_members_share_one_turn_one_pool_and_one_ranged_attack():
    game = duel(swarm("Energy Blast, Stun Gun"), gap=8, dice={"to-hit": 1})
    play(skip_to(game, "ranged", "m2"), "use energy-blast m1")
    assert {each["power"] for each in rats(game)} == {8}
    assert asked(game) == ("movement", "m1")
    assert len(events(game, "initiative")) == len(events(game, "power")) == 2


def test_a_swarm_stands_and_scores_as_one_monster():
    plan = {"monster": swarm(members=2), "at": (13, 18), "wounds": 2}
    game = battle((monster("Long Limbs"), (10, 18), 0), plan, dice={"to-hit": 9, "absorb": 10})
    play(skip_to(game, "close"), "attack m1")
    assert (game.result, game.view(None)["scores"]) == (None, [3, 0])
    assert play(game, "attack m2").result.scores == [3 + 3 + 10, 0]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (swarm(members=9), "Members must be from 1 to 8"),
        (swarm(extra="Natural Attacks: 3"), "cannot change its Natural Attacks"),
        (swarm(members=6, extra="Wounds: 5"), "a wound for each of its 6 members"),
        (swarm(extra="Combined Size: Giant"), "Only a swarm that can merge"),
        (monster("Metamorphose"), "Only a swarm may have Metamorphose"),
    ],
)
def test_an_illegal_swarm_is_refused(text, why):
    with pytest.raises(mt.InvalidInput, match=why):
        duel(text, gap=10)


def mech(extra="", wounds=10, at=(30, 18), **options):
    plan = {"monster": swarm("Metamorphose", 3, extra), "at": (10, 18), "wounds": wounds}
    return battle(plan, (monster("Energy Blast"), at, 180), **options)


def test_members_merge_instead_of_moving_and_later_part():
    game = play(mech(wounds=8), "use metamorphose")
    keys = ("wounds", "max_wounds", "radius", "natural_attacks", "tonnage", "lift", "power")
    assert [figure(game, "m0")[key] for key in keys] == [8, 10, 1, 2, 36_000, 45_000, 7]
    assert (figure(game, "m2")["at"], asked(game)) == (None, ("movement", "m1"))
    play(skip_to(game, "movement", round=2), "use metamorphose")
    assert [(each["wounds"], each["radius"]) for each in rats(game)] == [(3, 0.5), (3, 0.5), (2, 0.5)]
    assert asked(game) == ("movement", "m1")


def test_a_member_that_has_moved_is_left_out():
    game = play(mech(), "walk to 10,20", "use metamorphose")
    assert [(each["wounds"], each["tonnage"]) for each in rats(game)[:2]] == [(4, 12_000), (6, 24_000)]


def test_members_more_than_three_inches_apart_cannot_merge():
    game = play(mech(), "walk 10,13", "pass", "pass")
    with pytest.raises(mt.IllegalMove, match='within 3"'):
        skip_to(game, "movement", round=2).play("use metamorphose")


def test_a_member_that_gets_no_wound_on_parting_is_lost():
    game = play(mech(wounds=3, dice={"to-hit": 9, "absorb": 10}), "use metamorphose")
    play(skip_to(game, "ranged", "m1"), "use energy-blast m0")
    play(skip_to(game, "movement", round=2), "use metamorphose")
    assert [each["wounds"] for each in rats(game)] == [1, 1, 0]


def test_each_form_has_its_own_size():
    game = mech("Size: Tiny\nCombined Size: Giant", options=["size"])
    assert (figure(game, "m0")["reach"], figure(game, "m0")["tonnage"]) == (1, 4_000)
    seen = figure(play(game, "use metamorphose"), "m0")
    assert (seen["radius"], seen["reach"], seen["tonnage"]) == (1.5, 3, 72_000)


def test_the_normal_bot_merges_members_that_are_about_to_be_picked_off():
    assert mt.bot("normal", 1).choose(mech(wounds=3, at=(17.5, 18))) == "use metamorphose"


def test_the_normal_bot_brings_every_member_into_the_fight():
    game, bot = duel(swarm(), gap=5, rounds=2, dice={"to-hit": 1}), mt.bot("normal", 1)
    while game.decision:
        game.play(bot.choose(game) if game.decision.seat == 0 else "pass")
    assert {event["figure"] for event in events(game, "to-hit")} == {"m0", "m2", "m3", "m4"}


def test_a_victory_is_the_whole_swarms():
    game = duel(swarm(), gap=10)
    game.concede(1)
    assert game.result.reason.startswith("Victory for Rats:")
