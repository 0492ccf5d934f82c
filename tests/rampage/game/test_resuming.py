"""Records whose step was played by other rules, made by editing the tape of a game of today's."""

import pytest
from msgspec.structs import replace

import monstertable as mt
from monstertable.engine import record
from monstertable.engine.decision import Event
from monstertable.engine.history import replay
from monstertable.games import as_recorded, from_record
from tests.rampage.kit import asked, events, figure, play
from tests.rampage.rules.positions import brawl


def saved(game, tape=lambda tape: tape, told=(), **decision):
    stored = record.decode(game.to_json(), "record")
    stored.state["tape"] = tape(stored.state["tape"])
    stored.events.extend(told)
    return record.encode(replace(stored, decision=replace(stored.decision, **decision)))


def opened(*arguments, **changes):
    return from_record(saved(*arguments, **changes), "record")


def before_the_roll():
    return play(brawl("", "Camouflage", dice={"to-hit": [9, 1], "absorb": [10, 1]}), "attack m1")


def after_the_roll():
    """Brutus has let the attack come, it has missed, and Ajax may roll again."""
    game = play(brawl("Determination", "Camouflage", dice={"to-hit": [2, 9]}), "attack m1", "pass")
    assert asked(game) == ("reaction", "m0")
    return game


def without_passes(tape):
    return [entry for entry in tape if entry[2] not in ("pass", None)]


@pytest.mark.parametrize(
    "tape",
    [
        without_passes,
        lambda tape: [tape[0], [0, "reaction", "pass"], *tape[1:]],
        lambda tape: [tape[0], [1, "choice", "use long-gone"], *tape[1:]],
        lambda tape: [*tape, [0, "reaction", "pass"]],
    ],
    ids=["a new question", "a pass too many", "a move too many", "a last pass too many"],
)
def test_a_game_stands_at_the_same_decision_when_other_questions_come_or_go(tape):
    game = after_the_roll()
    twin = opened(game, tape)
    assert (twin.decision, twin.events(None)) == (game.decision, game.events(None))
    assert play(twin, "use determination").events(None) == play(game, "use determination").events(None)


def test_the_prompt_and_the_options_are_those_of_today():
    game = before_the_roll()
    twin = opened(game, prompt="Brutus is attacked.", options=["pass", "use camouflage 3", "use long-gone"])
    assert twin.decision == game.decision


def test_dice_that_are_now_rolled_later_keep_their_values_and_are_not_told_again():
    hit = Event("to-hit", "Ajax rolls 8.", {"figure": "m0", "target": "m1", "roll": 8})
    game = opened(before_the_roll(), lambda tape: [*tape, [None, "to-hit", 8], [None, "absorb", 7]], [hit])
    game = play(from_record(game.to_json(), "record"), "pass")
    assert [event["roll"] for event in events(game, "to-hit") + events(game, "absorb")] == [8, 7, 10]
    assert events(game, "restart") == []


def test_a_move_that_is_no_longer_legal_is_asked_for_again_as_a_new_decision():
    before = before_the_roll()
    game = opened(before, lambda tape: [[0, "close", "attack m7"]])
    assert (asked(game), game.decision.number) == (("close", "m0"), before.decision.number + 1)
    assert game.events(None) == [*before.events(None), *events(game, "restart")]
    assert (len(events(game, "restart")), figure(game, "m0")["attacks_left"]) == (1, 2)
    assert replay(game.frames()) == game.view(None)
    with pytest.raises(mt.IllegalMove):
        game.play("use camouflage")


def test_a_game_goes_on_past_a_question_that_is_no_longer_asked():
    before = play(brawl("Determination", "", dice={"to-hit": [2]}), "attack m1")
    stored = record.decode(saved(before), "record")
    stored.state["start"]["monsters"][0]["enhancements"].clear()
    game = from_record(record.encode(stored), "record")
    assert (asked(game), figure(game, "m0")["attacks_left"]) == (("close", "m0"), 1)
    assert game.events(None) == [*before.events(None), *events(game, "restart")]
    assert len(events(game, "restart")) == 1


def test_a_concession_stands_whatever_became_of_its_question():
    game = opened(before_the_roll(), lambda tape: [[1, "choice", "concede"]])
    assert game.result.winners == [0]


def test_a_resumed_game_needs_no_resuming_again():
    game = opened(after_the_roll(), without_passes)
    assert not as_recorded(record.decode(game.to_json(), "record"), "record").resume()


def test_a_player_cannot_concede_for_another_seat():
    with pytest.raises(mt.IllegalMove, match="alone"):
        before_the_roll().play("concede 0")
