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
        ({"seats": 1}, "seats must be a whole number from 2 to 4, not 1."),
        ({"seats": 5}, "seats must be a whole number from 2 to 4, not 5."),
        ({"seats": "two"}, 'seats must be a whole number from 2 to 4, not "two".'),
        ({"rounds": 0}, "rounds must be a whole number from 1 to 1,000, not 0."),
        ({"rounds": 1001}, "rounds must be a whole number from 1 to 1,000, not 1,001."),
        ({"names": ["Ada"]}, "names must have one entry for each of 2 seats, not 1"),
        ({"names": ["", "x" * 41]}, "entry 2 of names must be text of at most 40 characters"),
        ({"names": ["\x1b[2J", ""]}, "Seat 1's name cannot hold"),
        ({"position": {"pots": ["a1", "h8"]}}, 'position: The key "bottles" is missing'),
        (laid(turn=1), 'position: There is no key "turn"'),
        (laid(pots=["a1"]), "position: pots: A game has 2 to 4 pots, not 1"),
        (laid() | {"seats": 3}, "position: pots must have one entry for each of 3 seats, not 2"),
        (laid(bottles=[["d4"]]), "position: bottles must have one entry for each of 2 seats, not 1"),
        (laid(pots=["a1", "a1"]), "position: Seat 2's pot: a1 is used twice"),
        (laid(pots=["a1!", "h8"]), 'position: Seat 1\'s pot: "a1!" is not a square'),
        (laid(bottles=[["d4"], ["d4!"]]), "position: Seat 2's bottle 1: d4 is used twice"),
        (laid(bottles=[["d4", "h8"], []]), "position: Seat 1's bottle 2: h8 is used twice"),
        (laid(bottles=[["d9"], []]), 'position: Seat 1\'s bottle 1: "d9" is not a square'),
    ],
)
def test_a_broken_set_up_is_refused_with_the_place(start, keys, message):
    with pytest.raises(InvalidInput, match=re.escape(f"set-up: {message}")):
        start(**keys)


def test_dice_must_be_this_games(start):
    with pytest.raises(InvalidInput, match="from 1 to 6"):
        start(dice={"surprise": 7})
