import json
import random

import msgspec
import pytest

from monstertable.engine import record
from monstertable.engine.errors import IllegalMove, InvalidInput
from monstertable.engine.history import replay
from tests.monstropot.helpers import events, play_until


def any_move(game, chooser):
    return "concede" if chooser.random() < 0.004 else chooser.choice(game.decision.options)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_random_games_keep_the_invariants_and_accept_every_option(start, seats, seed):
    game, chooser = start(seed=seed, seats=seats, rounds=25), random.Random(seed)
    while game.result is None:
        view, options = game.view(None), game.decision.options
        pieces = [pot for pot in view["pots"] if pot] + [bottle for own in view["bottles"] for bottle in own]
        assert len(pieces) == len(set(pieces))
        assert len(options) == len(set(options)) > 1
        assert view["phase"] == "corner" or view["pots"][game.decision.seat]
        for option in options:
            game.copy().play(option)
        assert game.view(None) == view
        game.play(any_move(game, chooser))
    view, meals = game.view(None), events(game, "eat")
    assert len(meals) + sum(map(len, view["bottles"])) == len(events(game, "place"))
    assert game.result.scores == [sum(seat in meal["scorers"] for meal in meals) for seat in range(seats)]
    assert view["round"] <= 25
    assert all(view["pots"][seat] for seat in game.result.winners)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_twin_reloaded_at_every_decision_stays_identical(start, load, seats):
    crowded = [f"{file}{rank}!" for file in "bcdefg" for rank in range(2, 8)]
    laid = {"pots": ["a1", "h8", "a8", "h1"][:seats], "bottles": [crowded[s::seats] for s in range(seats)]}
    for keys in ({"seats": seats, "rounds": 3}, {"position": laid, "rounds": 12}):
        game, twin, chooser = start(seed=seats, **keys), start(seed=seats, **keys), random.Random(seats)
        while game.result is None:
            move = any_move(game, chooser)
            game.play(move)
            twin.play(move)
            twin = load(twin.to_json())
            assert (twin.decision, twin.result) == (game.decision, game.result)
        assert twin.to_json() == game.to_json()
        assert replay(record.decode(game.to_json(), "record").frames) == game.view(None)
    assert events(game, "push")


def test_a_record_survives_a_tool_that_reads_numbers_as_floats(position, load):
    game = position("a1 h8", "a2 h7!", "b2 h1!")
    rounded = json.loads(game.to_json(), parse_int=lambda text: int(float(text)))
    assert load(json.dumps(rounded)).view(0) == game.view(0)


def assert_refused(game, move, reason):
    before = game.to_json()
    for attempt in (game.play, game.preview):
        with pytest.raises(IllegalMove, match=reason):
            attempt(move)
    assert game.to_json() == before


@pytest.mark.parametrize(
    ("kind", "move", "reason"),
    [
        ("corner", "d4", "d4 is not a corner"),
        ("corner", "pass", "needs a corner"),
        ("place", "a1", "already a pot on a1"),
        ("place", "pass", "must be placed"),
        ("place", "d4 d5", "one square at a time"),
        ("mark", "a2 a3", "no bottle on a3"),
        ("mark", "a2 a2", "a2 twice"),
        ("mark", "a2 a4 a6 b1", "at most 3"),
        ("mark", "a2 pass", '"pass" is not a square'),
        ("step", "pass", "first step"),
        ("step", "h8", "not next to the pot on a1"),
        ("step", "i9", '"i9" is not a square'),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(start, kind, move, reason):
    assert_refused(play_until(start(), kind), move, reason)


def test_refusals_that_depend_on_the_position(start, position):
    placing = play_until(start(), "place")
    placing.play("d4")
    assert_refused(placing, "d4", "already a bottle on d4")
    assert_refused(position("a1 h8", "a8", "b2! h1", moves="b2 h7", surprise=2), "c3", "has a cold")
    assert_refused(
        position("a1 h8", "a8", "b2! h1", moves="b2", surprise=6), "c3", "not next to the pot on h8"
    )
    assert_refused(position("a1 h8", "a8", "b2", moves="b2"), "c3", "over")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"turn": 2}, "2 seats"),
        ({"turn": 1}, "decision does not fit"),
        ({"players": []}, "2 seats"),
        ({"phase": "over"}, "whether the game is over"),
        ({"phase": "lunch"}, "phase"),
        ({"steps_left": -1}, "steps_left"),
        ({"surprises": 1}, "by name"),
        ({"pots": ["a1", None]}, "do not fit together"),
        ({"pots": ["a1", "d4"]}, "d4 is used twice"),
        ({"bottles": [["z9"], []]}, "not a square"),
        ({"pushes": [[0, 5, "Feast"]]}, "do not fit together"),
    ],
)
def test_a_damaged_record_is_refused(position, load, change, reason):
    stored = record.decode(position("a1 h8", "d4", "e5").to_json(), "record")
    damaged = record.encode(msgspec.structs.replace(stored, state=stored.state | change))
    with pytest.raises(InvalidInput, match=f"saved.json: the record is damaged.*{reason}"):
        load(damaged)
