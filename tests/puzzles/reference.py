"""A second solver, which shares nothing with the first. Every step in it is made by the readable rules."""

from copy import copy

import msgspec

from monstertable.monstropot import rules
from monstertable.monstropot.board import NAME, each
from monstertable.monstropot.choices import open_choice
from monstertable.monstropot.state import Table

NO_DICE = None  # so a roll is an error
_key = msgspec.msgpack.Encoder().encode


def stepped(state, square):
    later = copy(state)
    later.players = [copy(player) for player in state.players]
    table = Table(later, ["Red", "Blue"], 100, NO_DICE, lambda _: None)
    rules.step(table, later.turn, square)
    if later.phase == "play" and not later.steps_left:
        rules.step(table, later.turn, 0)
    return later


def moves(state):
    """Meals first, which only saves time."""
    choice, food = open_choice(state), state.players[1 - state.turn].bottles
    own = state.players[state.turn].bottles
    return [
        *each(choice.squares & food),
        *[0] * choice.may_pass,
        *each(choice.squares & ~food & ~own),
        *each(choice.squares & own),
    ]


class Reference:
    def __init__(self, puzzle, target):
        self.start, self.known = puzzle.state(), {}
        self.turns = 2 * puzzle.turns - (puzzle.kind == "eat")
        red, blue = (player.score for player in self.start.players)
        self.met = {
            "eat": lambda mine, its: mine - red >= target,
            "win": lambda mine, its: mine == 12,
            "deny": lambda mine, its: its - blue <= target,
            "lead": lambda mine, its: mine == 12 or (its < 12 and mine - its >= target),
        }[puzzle.kind]

    def good_moves(self, state):
        return [NAME.get(square, "pass") for square in moves(state) if self.holds(stepped(state, square))]

    def holds(self, state):
        """Whether Red meets the goal from here, whatever Blue does."""
        red, blue = (player.score for player in state.players)
        left = self.turns - 2 * (state.round - 1) - state.turn
        if state.phase == "over" or not left:
            return self.met(red, blue)
        if self.met(red, min(12, blue + self.most(state, 1, left))):
            return True
        if not self.met(min(12, red + self.most(state, 0, left)), blue):
            return False
        if (key := _key(state)) not in self.known:
            replies = (self.holds(stepped(state, square)) for square in moves(state))
            self.known[key] = all(replies) if state.turn else any(replies)
        return self.known[key]

    def most(self, state, seat, left):
        """A point for each step that the seat could get, and for each that its rival must take."""
        points, bonus = 0, state.players[seat].bonus
        for ahead in range(left):
            if (state.turn + ahead) % 2 != seat:
                points += ahead > 0 or not state.stepped
            elif ahead:
                points, bonus = points + 1 + bonus, 1 + bonus
            else:
                around = open_choice(state).squares & state.players[1 - seat].bottles
                points = state.steps_left - (not around)
                bonus += points
        return points
