import re

import pytest

from monstertable.engine.errors import InvalidInput


def laid(pots=("a1", "h8"), bottles=(["d4"], ["e5"]), **more):
    return {"position": {"pots": list(pots), "bottles": list(bottles), **more}}


def test_defaults(start):
    view = start().view(None)
    assert (view["game"], view["names"], view["rounds"]) == ("monstropot", ["Red", "Blue"], 100)


def test_the_pots_of_a_position_give_the_number_of_seats(start):
    game = start(**laid(["a1", "H8", "d1"], [["d4"], ["e5"], []]))
    assert game.view(None)["pots"] == ["a1", "h8", "d1"]


def test_names_appear_in_prompts_and_events(start):
    game = start(names=[' Zoë "<b>" ', " "])
    assert game.decision.prompt == 'Zoë "<b>", choose a corner for your pot.'
    game.play("a1")
    assert game.events(None)[0]["text"] == 'Zoë "<b>" takes the corner a1.'
    assert game.decision.prompt.startswith("Blue, ")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"seat": 2}, 'There is no key "seat". Did you mean "seats"?'),
        ({"seats": 1}, "seats: Expected int >= 2"),
        ({"seats": 5}, "seats: Expected int <= 4"),
        ({"seats": "2"}, "seats: Expected int"),
        ({"rounds": 0}, "rounds: Expected int >= 1"),
        ({"rounds": 1001}, "rounds: Expected int <= 1000"),
        ({"names": ["Ada"]}, "names: expected one entry for each of 2 seats, not 1"),
        ({"names": ["", "x" * 41]}, "names[1]: Expected str of length <= 40"),
        ({"names": ["\x1b[2J", ""]}, "names[0]: a name cannot hold"),
        ({"position": {"pots": ["a1", "h8"]}}, "position: Missing key bottles"),
        (laid(turn=1), 'position: There is no key "turn"'),
        (laid(pots=["a1"]), "position.pots: a game has 2 to 4 pots, not 1"),
        (laid() | {"seats": 3}, "position.pots: expected one entry for each of 3 seats, not 2"),
        (laid(bottles=[["d4"]]), "position.bottles: expected one entry for each of 2 seats, not 1"),
        (laid(pots=["a1", "a1"]), "position.pots[1]: a1 is used twice"),
        (laid(pots=["a1!", "h8"]), 'position.pots[0]: "a1!" is not a square'),
        (laid(bottles=[["d4"], ["d4!"]]), "position.bottles[1][0]: d4 is used twice"),
        (laid(bottles=[["d4", "h8"], []]), "position.bottles[0][1]: h8 is used twice"),
        (laid(bottles=[["d9"], []]), 'position.bottles[0][0]: "d9" is not a square'),
    ],
)
def test_a_broken_set_up_is_refused_with_the_place(start, keys, message):
    with pytest.raises(InvalidInput, match=re.escape(f"set-up: {message}")):
        start(**keys)


def test_dice_must_be_this_games(start):
    with pytest.raises(InvalidInput, match="from 1 to 6"):
        start(dice={"surprise": 7})
