"""What people are asked about the table, what they have said, and finding out what is worth asking."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

import msgspec

from ...engine.real.forms import Answer, Row

T = TypeVar("T")
YES, NO = "yes", "no"
YES_OR_NO = (Answer(YES, "Yes"), Answer(NO, "No"))
MOST_OUTCOMES = 400  # of one piece of work, beyond which it is taken that anything may happen


def statements(name: str, words: str) -> dict[str, str]:
    return {YES: f"{name} is {words}", NO: f"{name} is not {words}"}


@dataclass(frozen=True)
class Fact:
    """Something that only the people can see."""

    name: str  # its kind, and the ids of what it is about. An answer is remembered by this.
    where: str  # the places that it is about. An answer holds for as long as things are there.
    prompt: str
    answers: Sequence[Answer] = YES_OR_NO
    hope: str = YES  # the answer that is likeliest to let an action go ahead
    usual: str | None = None  # the one that is proposed at first, if not that
    claims: Mapping[str, str] = field(default_factory=dict)  # answers as statements
    inches: float | None = None  # it asks whether the gap is within this
    parts: Sequence[Fact] = ()  # it asks which of these hold, one for each of its answers

    @property
    def cases(self) -> list[str]:
        """The answers worth supposing, the hope first."""
        if self.parts:
            return [self.hope, ""]
        return [self.hope, *(answer.value for answer in self.answers if answer.value != self.hope)]


class Knowledge(msgspec.Struct):
    facts: dict[str, str] = {}  # by where
    gaps: dict[str, tuple[float, float]] = {}  # by where: more than one length, and within the other

    def copy(self) -> Knowledge:
        return Knowledge(dict(self.facts), dict(self.gaps))

    def gap(self, where: str) -> tuple[float, float]:
        return self.gaps.get(where, (-1, math.inf))

    def answer(self, where: str, inches: float | None = None) -> str | None:
        if inches is None:
            return self.facts.get(where)
        beyond, within = self.gap(where)
        return YES if within <= inches else NO if beyond >= inches else None

    def learn(self, fact: Fact, answer: str) -> None:
        """What is said now overrides what was said before."""
        if fact.parts:
            for part, each in zip(fact.parts, fact.answers, strict=True):
                self.learn(part, YES if each.value in answer.split() else NO)
        elif fact.inches is None:
            self.facts[fact.where] = answer
        else:
            self.measure(fact.where, fact.inches, answer == YES)

    def measure(self, where: str, inches: float, is_within: bool) -> None:
        beyond, within = self.gap(where)
        if is_within:
            self.gaps[where] = beyond if beyond < inches else -1, min(within, inches)
        else:
            self.gaps[where] = max(beyond, inches), within if within > inches else math.inf

    def keep_only(self, places: set[str]) -> None:
        def holds(where: str) -> bool:
            return all(word in places for word in where.split() if word[0] == "@")

        self.facts = {where: answer for where, answer in self.facts.items() if holds(where)}
        self.gaps = {where: gap for where, gap in self.gaps.items() if holds(where)}


Trail = list[tuple[Fact, str]]  # the facts that some work looked at, with what was supposed of each


class Survey:
    """Answers the rules' questions from what is known, and otherwise asks or supposes."""

    def __init__(self, known: Knowledge, remembered: dict[str, str], ask: Callable[[Row], list[str]]) -> None:
        self.known, self.remembered = known, remembered
        self.asking = True
        self.only_legality = False  # nothing else about the work matters, so cover need not be supposed
        self._ask = ask
        self._answerer: Callable[[Fact], str] = self._put_to_people

    def look(self, fact: Fact) -> str:
        answer = None if fact.parts else self.known.answer(fact.where, fact.inches)
        if answer is None:
            answer = self._answerer(fact)
            self.known.learn(fact, answer)
        return answer

    def holds(self, fact: Fact) -> bool:
        return self.look(fact) == YES

    def accept(self, trail: Trail) -> None:
        for fact, answer in trail:
            self.known.learn(fact, answer)
            self.remembered[fact.name] = answer

    def row(self, fact: Fact, known: Knowledge | None = None) -> Row:
        """With the answer that is proposed: the one that still holds, or else the last that was given."""
        holding = None if fact.parts or known is None else known.answer(fact.where, fact.inches)
        values = [answer.value for answer in fact.answers]
        for proposed in (holding, self.remembered.get(fact.name), fact.usual, fact.hope):
            if proposed is not None and set(values).issuperset(proposed.split()):
                break
        return Row(fact.name, fact.prompt, list(fact.answers), (proposed or "").split(), bool(fact.parts))

    @contextmanager
    def answering(
        self, answerer: Callable[[Fact], str], *, asking: bool = False, known: Knowledge | None = None
    ) -> Iterator[None]:
        """Nothing that is learnt inside the `with` is kept."""
        before = self.known, self._answerer, self.asking
        self.known, self._answerer, self.asking = (known or self.known).copy(), answerer, asking
        try:
            yield
        finally:
            self.known, self._answerer, self.asking = before

    def blindly(self) -> AbstractContextManager[None]:
        """Inside the `with`, everything is as it is hoped to be, whatever has been said."""
        return self.answering(lambda fact: fact.hope, known=Knowledge())

    def hopefully(self, work: Callable[[], T]) -> T:
        with self.answering(lambda fact: fact.hope):
            return work()

    def outcomes(self, work: Callable[[], T]) -> Iterator[tuple[Trail, T]]:
        """Does pure work once for each way that the table might be, the most hopeful first."""
        fixed: list[str] = []
        while True:
            trail, outcome = self._follow(fixed, work)
            yield list(trail), outcome
            while trail and trail[-1][1] == trail[-1][0].cases[-1]:
                trail.pop()
            if not trail:
                return
            fact, answer = trail.pop()
            fixed = [*(each for _, each in trail), fact.cases[fact.cases.index(answer) + 1]]

    def way_to(self, refusal: Callable[[], str | None]) -> tuple[Trail, str | None]:
        """A way for the table to be that `refusal` accepts. If there is none, why the most hopeful fails."""
        before, self.only_legality = self.only_legality, True
        try:
            first = None
            for count, (trail, reason) in enumerate(self.outcomes(refusal)):
                if reason is None or count == MOST_OUTCOMES:
                    return trail, None
                first = first or reason
            return [], first
        finally:
            self.only_legality = before

    def frugally(self, work: Callable[[], T], gist: Callable[[T], object]) -> T:
        """Does pure work, and asks only for the facts that could change the `gist` of its outcome."""
        left = [(trail, each, gist(each)) for trail, each in islice(self.outcomes(work), MOST_OUTCOMES)]
        while len(left) == MOST_OUTCOMES:  # too many to compare, so the first fact is just asked for
            self.look(left[0][0][0][0])
            left = [(trail, each, gist(each)) for trail, each in islice(self.outcomes(work), MOST_OUTCOMES)]
        depth = 0
        while len(left) > 1:
            fact = left[0][0][depth][0]
            branches = {case: [way for way in left if way[0][depth][1] == case] for case in fact.cases}
            shapes = [
                [
                    ([(each.name, said) for each, said in trail[depth + 1 :]], what)
                    for trail, _, what in branch
                ]
                for branch in branches.values()
            ]
            idle = all(what == left[0][2] for _, _, what in left) or all(each == shapes[0] for each in shapes)
            left, depth = branches[fact.hope if idle else self.look(fact)], depth + 1
        return left[0][1]

    def _follow(self, fixed: list[str], work: Callable[[], T]) -> tuple[Trail, T]:
        trail: Trail = []

        def answer(fact: Fact) -> str:
            trail.append((fact, fixed[len(trail)] if len(trail) < len(fixed) else fact.hope))
            return trail[-1][1]

        with self.answering(answer):
            return trail, work()

    def _put_to_people(self, fact: Fact) -> str:
        self.remembered[fact.name] = answer = " ".join(self._ask(self.row(fact)))
        return answer
