"""The compiled rules against the readable ones, move for move."""

import random
from collections import Counter

import pytest

import monstertable as mt
from monstertable.bots.monstropot.kernel.packing import OVER, pack, signed
from monstertable.bots.monstropot.kernel.rules import play_move
from monstertable.monstropot.board import SQUARE

WORD = (1 << 64) - 1


class KernelDice:
    """The kernel's xorshift generator, for the readable rules to roll."""

    def __init__(self, word):
        self.word = word

    def roll(self, purpose, faces):
        self.word ^= self.word << 13 & WORD
        self.word ^= self.word >> 7
        self.word ^= self.word << 17 & WORD
        return faces[(self.word >> 32) * len(faces) >> 32]


def crowded(seats, lot):
    """Most squares hold a surprise, so that one leads to another."""
    squares = lot.sample(list(SQUARE), 56)
    bottles = [square + "!" * (lot.random() < 0.8) for square in squares[seats:]]
    return {"position": {"pots": squares[:seats], "bottles": [bottles[seat::seats] for seat in range(seats)]}}


def facts(packed):
    """Every field that the rules read. Those of the open choice mean nothing once the game is over."""
    [game] = packed
    names = ["phase", "round", "surprises", "pots", "bottles", "dice"]
    found = {"players": game["players"].tolist()}
    if game["phase"] != OVER:
        names += ["turn", "steps_left", "stepped", "cold_now", "decider", "moving", "squares", "may_pass"]
        found["pushes"] = game["pushes"][: game["pending"]].tolist()
    return found | {name: int(game[name]) for name in names}


def packed_with_dice(game):
    packed = pack(game.state, game.setup.rounds)
    packed["dice"] = signed(game.dice.word)
    return packed


def play_both(setup, lot, seen):
    game = mt.new_game(setup, 0)
    game.dice = KernelDice(lot.getrandbits(64) | 1)
    kernel = packed_with_dice(game)
    while game.decision:
        if len(game.state.playing()) > 2 and lot.random() < 0.01:  # no bot concedes, but its rivals may
            game.concede(lot.choice(game.state.playing()))
            kernel = packed_with_dice(game)
            continue
        kind, move, waiting = game.decision.kind, lot.choice(game.decision.options), len(game.state.pushes)
        game.play(move)
        play_move(kernel, signed(sum(SQUARE.get(word, 0) for word in move.split())))
        assert facts(kernel) == facts(packed_with_dice(game)), game.events(None)[-4:]
        seen["chain"] += kind == "push" and len(game.state.pushes) >= waiting
    for event in game.events(None):
        seen[event.get("name", event["type"])] += 1
        seen["lost turn"] += event.get("lost", False)
    seen["lasting cold"] += any(player.lasting_cold for player in game.state.players)
    seen["round limit"] += "limit" in game.result.reason


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_kernel_plays_by_the_rules(seats):
    lot, seen = random.Random(seats), Counter()
    for number in range(18):
        setup = {"game": "monstropot", "seats": seats, "rounds": lot.choice([10, 10, 400])}
        play_both(setup | crowded(seats, lot) if number % 3 else setup, lot, seen)
    wanted = {
        "Gargling",
        "Cold",
        "Hypnosis",
        "Burp",
        "Vitamin",
        "Feast",
        "chain",
        "lost turn",
        "lasting cold",
    }
    wanted |= {"corner", "place", "marked", "decline", "stop", "unrolled", "round limit"}
    assert wanted | ({"concede"} if seats > 2 else set()) <= set(+seen)
