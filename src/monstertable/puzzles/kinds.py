"""The kinds of puzzle: what each asks for, as a worth for the search and in words."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal, NamedTuple

from ..monstropot.state import BOTTLES, count
from .search import WON, Aim

KindName = Literal["eat", "win", "deny", "lead"]


class Scores(NamedTuple):
    own: int
    rival: int


class Kind(ABC):
    """One puzzle's goal. The player is Red, and `turns` counts its own."""

    title: ClassVar[str]
    aim: ClassVar[Aim]
    last_word: ClassVar[bool] = True  # Blue answers the last turn too
    early: ClassVar[bool] = False  # it is solved as soon as the target is reached

    def __init__(self, start: Scores, turns: int, target: int) -> None:
        self.start, self.turns, self.target = start, turns, target

    @property
    def horizon(self) -> int:
        """In turns of both pots."""
        return 2 * self.turns - (not self.last_word)

    @property
    def within(self) -> str:
        return "this turn" if self.turns == 1 else f"in {self.turns} turns"

    @property
    @abstractmethod
    def needed(self) -> int:
        """The worth that solves it."""

    @abstractmethod
    def target_for(self, worth: int) -> int:
        """The reverse of `needed`."""

    @abstractmethod
    def task(self) -> str: ...

    @abstractmethod
    def progress(self, now: Scores) -> str: ...

    @abstractmethod
    def outcome(self, now: Scores) -> str:
        """How it ended, for better or worse."""


class Eat(Kind):
    title = "Eat the most"
    aim = Aim(scoring=True, denying=False, winning=False)
    last_word, early = False, True

    @property
    def needed(self) -> int:
        return self.start.own + self.target

    def target_for(self, worth: int) -> int:
        return worth - self.start.own

    def task(self) -> str:
        return f"Eat {count(self.target, 'blue bottle')} {self.within}."

    def progress(self, now: Scores) -> str:
        return f"{now.own - self.start.own} of {self.target} eaten"

    def outcome(self, now: Scores) -> str:
        eaten = now.own - self.start.own
        if eaten >= self.target:
            return f"{count(eaten, 'bottle')} {self.within}, and no other first step gets as many."
        return f"You get {f'only {eaten}' if eaten else 'none'} of the {self.target}."


class Win(Kind):
    title = "Win from behind"
    aim = Aim(scoring=False, denying=False, winning=True)

    @property
    def needed(self) -> int:
        return WON

    def target_for(self, worth: int) -> int:
        return 0

    def task(self) -> str:
        return f"You are {_standing(self.start)}. Win the game {self.within}."

    def progress(self, now: Scores) -> str:
        return f"{count(BOTTLES[2] - now.own, 'blue bottle')} to go"

    def outcome(self, now: Scores) -> str:
        left = BOTTLES[2] - now.own
        if not left:
            return f"You were {_standing(self.start)}, and you win {now.own} to {now.rival}."
        return f"Blue still has {count(left, 'bottle')} on the board."


class Deny(Kind):
    title = "Deny the other pot"
    aim = Aim(scoring=False, denying=True, winning=False)

    @property
    def needed(self) -> int:
        return -self.start.rival - self.target

    def target_for(self, worth: int) -> int:
        return -self.start.rival - worth

    def task(self) -> str:
        when = "its next turn" if self.turns == 1 else f"its next {self.turns} turns"
        if not self.target:
            return f"Keep Blue from scoring in {when}."
        return f"Hold Blue to {count(self.target, 'more point')} through {when}."

    def progress(self, now: Scores) -> str:
        return f"Blue has gained {now.rival - self.start.rival}"

    def outcome(self, now: Scores) -> str:
        given = now.rival - self.start.rival
        if given <= self.target:
            got = f"only {count(given, 'point')}" if given else "nothing"
            return f"Blue gets {got}. After any other first step it gets more."
        return f"Blue gets {count(given, 'point')}, and you could have held it to {self.target}."


class Lead(Kind):
    title = "Pull ahead"
    aim = Aim(scoring=True, denying=True, winning=True)

    @property
    def needed(self) -> int:
        return self.target

    def target_for(self, worth: int) -> int:
        return worth

    def task(self) -> str:
        by = "" if self.target == 1 else f" by {self.target}"
        return f"You are {_standing(self.start)}. Lead{by} after {count(self.turns, 'turn')} each."

    def progress(self, now: Scores) -> str:
        return f"{_standing(now).capitalize()} now"

    def outcome(self, now: Scores) -> str:
        if now.own - now.rival >= self.target:
            return f"You were {_standing(self.start)}, and now you lead {now.own} to {now.rival}."
        only = "only " if now.own > now.rival else ""
        return f"You end {only}{_standing(now)}, at {now.own} to {now.rival}."


def _standing(scores: Scores) -> str:
    lead = scores.own - scores.rival
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


KINDS: dict[KindName, type[Kind]] = {"eat": Eat, "win": Win, "deny": Deny, "lead": Lead}
