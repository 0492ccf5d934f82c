import random

import pytest

import monstertable as mt
from tests.rampage.kit import duel, figure, play
from tests.rampage.rules.positions import block, brawl, holding, shootout


@pytest.mark.parametrize(
    "move",
    ["WALK 12,20 Face 45", "  walk\t12 , 20\nface 45.0 ", "walk face 405 12.0,20.", "use walk 12,20 face 45"],
)
def test_case_and_spacing_do_not_matter(move):
    ajax = figure(play(duel(gap=20), move), "m0")
    assert (ajax["at"], ajax["facing"]) == ([12, 20], 45)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("", "empty"),
        (None, "text"),
        (b"pass", "text"),
        ("walk " + "10,18 " * 1000, "at most"),
        ("walk " + "10,18 " * 41, "at most 40"),
        ("wlak 12,18", 'Did you mean "walk"'),
        ("walk", "needs a point"),
        ("walk 12", "a point like"),
        ("walk nan,inf", "a point like"),
        ("walk 1e1,18", "a point like"),
        ("walk \uff11\uff12,18", "a point like"),
        ("walk m1", "no target"),
        ("walk to", "needs a point"),
        ("walk 11,18 to 12,18", "either"),
        ("walk to 11,18 to 12,18", "twice"),
        ("walk 11,18 face 0 face 90", "twice"),
        ("walk 11,18 speed=2", "speed"),
        ("face", "degrees"),
        ("face north", "degrees"),
        ("attack m1", "movement"),
        ("use", "no movement move"),
        ("use liquid-blast m1", "cannot use Liquid Blast"),
        ("pass 3", "alone"),
        ("concede now", "alone"),
        ("\ud800", "not print"),
        ("walk 11,18 \x00", "not print"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_refused_move_says_why_and_changes_nothing(move, reason):
    game = duel(gap=20)
    before = game.to_json()
    for attempt in (game.preview, game.play):
        with pytest.raises(mt.IllegalMove, match=reason):
            attempt(move)
    assert game.to_json() == before


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("attack", "needs a target"),
        ("attack m0", "itself"),
        ("attack m9", "no m9"),
        ("attack m1 m1", "at most 1"),
        ("attack 13,18", "no point"),
        ("throw m1", "direction"),
        ("throw m1 direction=up", "direction"),
        ("throw m1 direction=0 direction=90", "twice"),
    ],
)
def test_wrong_targets_and_choices_are_refused(move, reason):
    with pytest.raises(mt.IllegalMove, match=reason):
        holding().play(move)


def test_any_jumble_of_words_is_either_played_or_refused_as_the_preview_said():
    rng = random.Random(3)
    verbs = [
        "walk",
        "run",
        "face",
        "attack",
        "grab",
        "throw",
        "drag",
        "use",
        "use liquid-blast",
        "release",
        ",",
    ]
    words = [
        "m0",
        "m1",
        "b0",
        "t0",
        "to",
        "face",
        "90",
        "10,18",
        "12,20",
        "-5,9999",
        "=",
        "direction=-0",
        "é",
    ]
    starts = [duel(), shootout("Liquid Blast"), brawl(buildings=[block(10, 21)]), holding()]
    played = 0
    for _ in range(1500):
        game = rng.choice(starts)
        move = " ".join([rng.choice(verbs), *rng.choices(words, k=rng.randrange(4))])
        try:
            game.preview(move)
        except mt.IllegalMove:
            with pytest.raises(mt.IllegalMove):
                game.play(move)
        else:
            played += play(game.copy(), move).decision.number - game.decision.number
    assert played > 10
