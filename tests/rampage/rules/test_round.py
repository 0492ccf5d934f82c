import pytest

from tests.rampage.kit import asked, battle, duel, events, figure, monster, play, skip_to
from tests.rampage.rules.positions import wounds


def three(initiative):
    return battle(*((monster(), (x, 18), 0) for x in (5, 15, 25)), dice={"initiative": initiative})


def hurt(left, **options):
    ajax = {"monster": monster(), "at": (10, 18), "wounds": left}
    return skip_to(battle(ajax, (monster(), (30, 18), 180), **options), "movement", "m1")


@pytest.mark.parametrize(
    ("rolls", "order"),
    [
        ([2, 9, 5], [1, 2, 0]),
        ([4, 9, 4, 1, 10], [1, 2, 0]),  # the 10 only settles the tie
        ([5, 5, 5, 3, 3, 8, 1, 2], [2, 1, 0]),
        ([1, 5, 5, 7, 7, 2, 3], [2, 1, 0]),
        ([1, 5, 5, 7, 7, 2, 2], [1, 2, 0]),  # three ties
    ],
)
def test_initiative_is_highest_first_and_only_the_tied_roll_again(rolls, order):
    game = three([*rolls, 1, 10])
    assert [event["roll"] for event in events(game, "initiative")] == rolls
    turns = []
    for _ in order:
        turns.append(game.decision.seat)
        game.play("pass")
    assert turns == order


def test_a_round_rolls_initiative_then_power_then_the_military_each_by_id():
    game = duel(dice={"initiative": [1, 10], "military": 9}, rules={"military_strike": 2})
    rolled = [(event["type"], event["figure"]) for event in game.events(None) if "roll" in event]
    assert rolled == [(type, id) for type in ("initiative", "power", "military") for id in ("m0", "m1")]


def test_each_round_has_its_own_initiative_and_a_fresh_pool():
    game = duel(gap=20, dice={"initiative": [9, 1, 1, 9], "power": [8, 3, 2, 7]})
    assert [figure(game, id)["power"] for id in ("m0", "m1")] == [8, 3]
    play(game, "pass", "pass")
    assert (game.view(None)["round"], asked(game)) == (2, ("movement", "m1"))
    assert [figure(game, id)["power"] for id in ("m0", "m1")] == [2, 7]


@pytest.mark.parametrize(("absorb", "left"), [(4, [9, 10]), (3, [10, 10])])
def test_the_military_wounds_on_two_or_less(absorb, left):
    game = duel(dice={"military": [2, 3], "absorb": absorb}, rules={"military_strike": 2})
    assert (wounds(game), game.view(None)["scores"]) == (left, [0, 0])


def test_a_turn_is_movement_then_ranged_then_close_combat():
    game, seen = duel("Liquid Blast"), []
    for _ in range(4):
        seen.append(asked(game))
        game.play("pass")
    assert seen == [("movement", "m0"), ("ranged", "m0"), ("close", "m0"), ("movement", "m1")]


@pytest.mark.parametrize(("before", "roll", "after"), [(4, 10, 5), (4, 9, 4), (10, 10, 10)])
def test_a_wounded_monster_heals_one_wound_on_a_ten(before, roll, after):
    game = hurt(before, dice={"heal": roll})
    assert (wounds(game)[0], len(events(game, "heal"))) == (after, before < 10)


def test_a_destroyed_monster_leaves_at_once_and_has_no_turn():
    frail = {"monster": monster(), "at": (13, 18), "wounds": 1}
    game = battle((monster(), (10, 18), 0), frail, (monster(), (30, 30), 0), dice={"to-hit": 9, "absorb": 9})
    play(game, "pass", "attack m1")
    assert (figure(game, "m1")["at"], wounds(game)[1], asked(game)) == (None, 0, ("movement", "m2"))
