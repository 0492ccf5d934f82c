"""The referee for a real table against online play. `python -m tools.real_table` runs much more of this."""

import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest

import monstertable as mt
from monstertable.engine.real.forms import Correction, DiceChoice, Intent, Told
from monstertable.rampage.catalogue import rules_with, standard_rules
from monstertable.rampage.game.rulebook import rulebook
from monstertable.rampage.model.declaration import Category
from monstertable.rampage.real import entries
from tools.random_battles.drawing import random_setup
from tools.real_table import check_wording, compare, online_game, replay, sweep, under
from tools.real_table.measuring import Surveyor

from .sitting import Sitting

ROOT = Path(__file__).parents[2]

# Each has geometry of its own, of a different kind.
MEASURED = [["energy-dome", "noise-bubble", "tornado"], ["rolling-ram", "vacuum", "monster-ball"]]


def test_every_rule_takes_effect_in_a_blockbuster_battle_that_comes_out_the_same():
    """In a process of its own, since noticing what takes effect wraps every rule."""
    rules, expected = standard_rules(), sweep.expected("blockbuster")
    bought = (*rules.entries(Category.ENHANCEMENT), *rules.entries(Category.MANEUVER))
    assert expected >= {"haymaker", "collapse", *(entry.slug for entry in bought)}
    command = [sys.executable, "-m", "tools.real_table", "--games", "0", "--rules", "blockbuster"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.endswith(f" 0 differed, {len(expected)} rules.\n"), done.stdout + done.stderr


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(MEASURED)))
def test_a_classic_battle_comes_out_the_same(seed, rules):
    compare(online_game(seed, rules, bout=True))


def test_it_comes_out_the_same_when_it_is_stored_after_every_reply():
    done = compare(online_game(0, ["liquid-blast", "camouflage"], bout=True))
    figures = replay(done).frame.scene.view["figures"]
    assert [figure["wounds"] for figure in figures] == [figure.wounds for figure in done.final.figures]


def test_a_false_answer_is_noticed(monkeypatch):
    online, behind = online_game(0, ["haymaker"], bout=True), Surveyor.behind
    compare(online)
    monkeypatch.setattr(Surveyor, "behind", lambda *about: not behind(*about))
    with pytest.raises(AssertionError):
        compare(online)


def test_only_an_enhancement_that_is_just_words_is_played_by_hand_and_the_rulebook_marks_it():
    rules = rules_with({"new_enhancements": [{"name": "Roar", "points": 5, "text": "It is loud."}]}, "rules")
    played = entries.at_a_real_table(rules).declarations
    assert [slug for slug, entry in played.items() if isinstance(entry, entries.ByHand)] == ["roar"]
    assert [entry.slug for entry in rulebook(rules).enhancements if not entry.enforced] == ["roar"]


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
    if ask.if_passed and luck < 0.5:
        return Told(some(ask.if_passed.row, rng))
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


@pytest.mark.parametrize(("seed", "ruleset"), [(0, "classic"), (1, "blockbuster"), (2, "blockbuster")])
def test_no_answer_or_correction_breaks_a_battle(seed, ruleset):
    rng = random.Random(seed)
    game = play_wildly(under(ruleset, random_setup(rng)), rng, 100)
    assert all(0 <= figure["wounds"] <= figure["max_wounds"] for figure in game.view["figures"])


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_answer_or_correction_keeps_a_game_of_monstropot_from_ending(seats):
    assert play_wildly({"game": "monstropot", "seats": seats}, random.Random(seats), 2000).frame.scene.result
