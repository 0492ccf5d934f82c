"""The referee for a real table against online play. `python -m tools.real_table` runs much more of this."""

import random
from contextlib import suppress

import msgspec
import pytest

import monstertable as mt
from monstertable.engine.real.forms import Correction, DiceChoice, Intent, Told
from monstertable.rampage.real import entries
from tools.random_battles.drawing import random_setup
from tools.real_table import check_wording, replay, trial
from tools.real_table.measuring import Surveyor

from .sitting import Sitting

# Each has geometry of its own, of a different kind.
MEASURED = ["energy-dome", "noise-bubble", "rolling-ram", "vacuum", "tornado", "monster-ball"]


@pytest.mark.parametrize(("seed", "rule"), list(enumerate(MEASURED)))
def test_an_online_battle_comes_out_the_same(seed, rule):
    trial(seed, rule, rounds=2)


def test_it_comes_out_the_same_when_it_is_stored_after_every_reply():
    done = trial(0, "liquid-blast", rounds=2)
    figures = replay(done).frame.scene.view["figures"]
    assert [figure["wounds"] for figure in figures] == [figure.wounds for figure in done.final.figures]


def test_a_false_answer_is_noticed(monkeypatch):
    monkeypatch.setattr(Surveyor, "behind", lambda *_: True)
    with pytest.raises(AssertionError):
        trial(0, "liquid-blast", rounds=2)


def test_no_stand_in_has_a_number_of_its_own():
    for kind in entries.ADAPTED.values():
        assert not [
            name for name, value in vars(kind).items() if type(value) in (int, float) and name[0] != "_"
        ]


def blunder(game, rng):
    """Any reply that the page could send."""
    ask, scene = game.ask, game.frame.scene
    if (luck := rng.random()) < 0.08:
        number = rng.choice(scene.numbers)
        return Correction({number.key: rng.randint(number.least, min(number.most, number.least + 12))})
    if luck < 0.1:
        return DiceChoice(not scene.real_dice)
    if ask.row:
        return Told(some(ask.row, rng))
    deed, picks = rng.choice([deed for deed in ask.deeds if not deed.refusal]), {}
    for row in [] if deed.at_once else game.slip(deed.action).rows:
        picks[row.key] = some(row, rng) if rng.random() < 0.5 else row.chosen
    return Intent(deed.action, picks)


def some(row, rng):
    values = [answer.value for answer in row.answers]
    return rng.sample(values, rng.randint(0, min(2, len(values)))) if row.many else [rng.choice(values)]


def play_wildly(setup, rng, most):
    game = Sitting(setup, seed=str(rng.random()))
    for _ in range(most):
        if game.ask is None:
            break
        before = msgspec.msgpack.encode(frame := game.frame)
        with suppress(mt.IllegalMove):
            game.reply(blunder(game, rng))
        assert msgspec.msgpack.encode(frame) == before  # an undo goes back to it
    assert not any("rules have changed" in line for line in game.log)
    check_wording(game.lines)
    return game


@pytest.mark.parametrize("seed", range(3))
def test_no_answer_or_correction_breaks_a_battle(seed):
    rng = random.Random(seed)
    game = play_wildly(random_setup(rng), rng, 100)
    assert all(0 <= figure["wounds"] <= figure["max_wounds"] for figure in game.view["figures"])


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_answer_or_correction_keeps_a_game_of_monstropot_from_ending(seats):
    assert play_wildly({"game": "monstropot", "seats": seats}, random.Random(seats), 2000).frame.scene.result
