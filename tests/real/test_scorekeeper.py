"""Monstropot on a real board."""

import pytest

import monstertable as mt

from .sitting import Sitting


def board():
    return Sitting({"game": "monstropot", "names": ["Ann", "Bob"]})


def effects(game):
    return [[effect["name"] for effect in each] for each in game.view["effects"]]


def test_an_enemy_bottle_is_a_point_and_a_step_next_turn():
    game = board().do("bottle 1").do("bottle 1")
    assert (game.view["scores"], game.view["steps_left"]) == ([2, 0], 2)
    assert game.ask.prompt == "Ann has 2 steps left, and steps onto…"


def test_the_die_names_each_surprise_as_it_counts_on_its_own_bottle():
    labels = [answer.label for answer in board().do("surprise 0").ask.row.answers]
    assert labels == ["1 Gargling", "2 Gargling", "3 Gargling", "4 Cold", "5 Hypnosis", "6 Burp"]


def test_a_cold_is_remembered_for_one_turn_and_a_second_for_good():
    game = board().do("surprise 1").tell(2).do("empty")
    assert game.ask.note == "It has a cold: no diagonal steps."
    assert game.do("empty").do("pass").do("empty").ask.note == ""
    game.do("surprise 1").tell(2).do("empty").do("empty").do("pass").do("empty")
    assert (game.ask.seat, game.ask.note) == (0, "It has a cold: no diagonal steps.")


def test_gargling_is_rolled_for_as_the_next_turn_starts():
    game = board().do("surprise 1").tell(1).do("empty")
    assert "indigestion" in game.ask.prompt
    assert game.tell(1).ask.seat == 1


def test_no_more_surprises_are_offered_than_a_player_may_hide():
    game = board().correct(unseen_1=1).do("surprise 1").tell(4)
    assert "surprise 1" not in game.deeds()


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_an_online_game_comes_out_the_same(seats, seed):
    setup = {"game": "monstropot", "seats": seats}
    online, bot, game = mt.new_game(setup, seed), mt.bot("easy", seed), Sitting(setup)
    while online.decision:
        online.play(bot.choose(online))
    events = [event for event in online.log if event.type in KINDS]
    for event, following, last in zip(events, [*events[1:], None], [*events[2:], None, None], strict=False):
        if event.type in ("surprise", "indigestion"):
            game.tell(event.data["roll"])
        elif event.type in ("stop", "decline"):
            game.do("pass")
        elif event.type in ("step", "push") and following and following.type == "eat":
            kind = "surprise" if last and last.type == "surprise" else "bottle"
            game.do(f"{kind} {following.data['owner']}")
        elif event.type in ("step", "push"):
            game.do("empty")
    assert game.frame.scene.result == online.result
    assert effects(game) == [[effect["name"] for effect in each] for each in online.view(None)["effects"]]


KINDS = ("step", "push", "stop", "decline", "eat", "surprise", "indigestion")
