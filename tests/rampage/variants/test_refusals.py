"""Choices that cannot go together are refused before the game starts, with the reason."""

import pytest

import monstertable as mt


def sides(*numbers):
    return [{"monster": "The Mass", "side": side} for side in numbers]


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (
            {"conditions": ["heavy-resistance", "no-resistance"]},
            "Heavy Resistance and No Resistance cannot go",
        ),
        (
            {"conditions": ["aerial-combat"]},
            "Orchidosaur cannot fly, and in aerial combat every monster must",
        ),
        ({"map": "open-sky"}, "Clouds are found only in the sky"),
        (
            {"scenario": "alien-infection", "figures": sides(0, 1, 2)},
            "at least 4 players, and this set-up has 3",
        ),
        ({"scenario": "monster-ball", "figures": sides(0, 0, 1)}, "equal size, and these have 2 and 1"),
        ({"scenario": "monster-ball", "figures": sides(0, 1, 2)}, "two teams, not 3"),
        ({"buildings": [{"at": [18, 18], "size": [34, 34], "sections": 1}]}, "Orchidosaur no room to deploy"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_is_refused_with_its_reason(setup, reason):
    with pytest.raises(mt.InvalidInput, match=reason):
        mt.new_game({"game": "rampage", **setup})
