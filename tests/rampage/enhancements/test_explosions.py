import pytest

from tests.rampage.enhancements.shooting import (
    SURE,
    at,
    block,
    bot_plays,
    crowd,
    facing_off,
    spent,
    wounds,
)
from tests.rampage.kit import (
    asked,
    battle,
    building,
    events,
    figure,
    monster,
    play,
    skip_to,
)


def test_atomization_blasts_everything_that_it_hits_within_six_inches():
    dice = {"to-hit": [6, 6, 5, 4], "distance": [4, 1], "absorb": [8] * 9}
    game = crowd("Atomization", (18, 18), (4, 18), (10, 22), (16, 26), buildings=[block(10, 13)], dice=dice)
    game.play("use atomization")
    assert (spent(game), wounds(game, "m0", "m1", "m2", "m3", "m4")) == (4, [9, 7, 7, 10, 10])
    assert (at(game, "m1"), at(game, "m2"), building(game, "b0")["sections"]) == ((22, 18), (3, 18), 3)


def test_a_scattered_monster_is_off_the_table_until_it_passes_a_toughness_check():
    game = facing_off("Atomization", "Energy Blast", gap=10, dice={"check": [4, 3], "absorb": 1})
    game.play("use atomization")
    assert (figure(game, "m0")["at"], wounds(game, "m0"), asked(game)) == (None, 9, ("movement", "m1"))
    game.play("pass")
    assert (figure(game, "m0")["at"], wounds(game, "m0"), asked(game)) == (None, 8, ("movement", "m1"))
    game.play("pass")
    assert (at(game, "m0"), wounds(game, "m0"), asked(game)) == ((10, 18), 8, ("movement", "m0"))


def test_it_re_forms_beside_whoever_took_its_place():
    game = play(facing_off("Atomization", gap=7), "use atomization", "run 10.5,18")
    assert at(game, "m0") == (8.5, 18)


@pytest.mark.parametrize("left", [1, 2])
def test_atomization_can_destroy_its_user(left):
    bomber = {"monster": monster("Atomization"), "at": (10, 18), "facing": 0, "wounds": left}
    game = battle(bomber, (monster(), (14, 18), 180), dice=SURE | {"check": 10})
    play(skip_to(game, "ranged"), "use atomization", *["pass"] * (left - 1))
    assert (wounds(game, "m0", "m1"), game.result.winners) == ([0, 7], [1])


def test_the_bot_bursts_only_in_a_crowd():
    ring = (14, 18), (6, 18), (10, 22), (10, 14)
    assert bot_plays(crowd("Atomization", *ring)) == "use atomization"
    assert bot_plays(crowd("Atomization", (30, 18))) == "pass"


def last_wound(*others, power=7, **options):
    """Ajax shoots m1, which has one wound left. Each of the others is its enhancements, x and wounds."""
    plans = [
        {"monster": monster(owns), "at": (x, 18), "facing": 180, "wounds": left} for owns, x, left in others
    ]
    game = battle((monster("Stun Gun"), (2, 18), 0), *plans, dice=SURE | {"power": power}, **options)
    return play(skip_to(game, "ranged"), "use stun-gun m1")


def test_self_destruct_hits_everything_within_twelve_inches_for_half_the_pool():
    game = last_wound(("Self Destruct", 16, 1), ("", 30.01, 10), buildings=[block(16, 24)])
    assert (asked(game), bot_plays(game)) == (("reaction", "m1"), "use self-destruct")
    assert (wounds(game, "m0", "m1", "m2"), building(game, "b0")["sections"]) == ([7, 0, 10], 3)
    assert len(events(game, "to-hit")) == 1


@pytest.mark.parametrize(("left", "power"), [(2, 10), (1, [10, 1])])
def test_self_destruct_needs_the_last_wound_and_two_power(left, power):
    game = last_wound(("Self Destruct", 16, left), power=power)
    assert game.result or game.decision.kind != "reaction"


def test_one_self_destruct_sets_off_another_and_the_winner_is_decided_after():
    game = last_wound(("Self Destruct", 8, 1), ("Self Destruct", 15, 2), power=10)
    game.play("use self-destruct")
    assert asked(game) == ("reaction", "m2")
    game.play("use self-destruct")
    assert (wounds(game, "m0", "m1", "m2"), game.result.winners) == ([0, 0, 0], [0, 1, 2])


def test_a_hand_held_self_destruct_burns_the_items_power():
    game = last_wound(("Self Destruct, Hand Held (Self Destruct) x4", 16, 1), power=10)
    assert (spent(play(game, "use self-destruct")), wounds(game, "m0")) == (4, 8)
