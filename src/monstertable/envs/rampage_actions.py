"""Spells each listed Rampage move in words from a fixed list, so that a number means one thing all game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..engine.decision import PASS
from ..rampage.field.geometry import bearing
from ..rampage.model.state import Phase
from ..rampage.rules.core.action import Action, Input, Use
from ..rampage.rules.core.table import Table
from ..rampage.rules.decisions.inputs import COMPASS, Amount, Direction, Pick, facing_the_enemy
from ..rampage.rules.decisions.questions import Question
from .rampage_rows import Rows

Spelling = tuple[int, ...]
DONE = "done"
OPTIONS = 64
GRID = 12  # deployment spots go by the nearest crossing of this many lanes each way


class Vocabulary:
    def __init__(self, table: Table, rows: Rows) -> None:
        self._rows = rows
        # What depends on the set-up comes last, so that the rest has the same numbers in every set-up.
        added = {new.slug for new in table.battle.ruleset.new_enhancements}
        verbs = [slug for slug, rule in table.index.rules.items() if isinstance(rule, Action)]
        self.words = [
            PASS,
            DONE,
            *(f"veer {degrees}" for degrees in COMPASS),
            *(f"compass {degrees}" for degrees in COMPASS),
            *(f"option {index}" for index in range(OPTIONS)),
            *(f"spot {x},{y}" for x in range(GRID + 1) for y in range(GRID + 1)),
            *(f"use {slug}" for slug in sorted(verbs, key=lambda slug: (slug in added, slug))),
            *rows.names,
        ]
        self._number = {word: number for number, word in enumerate(self.words)}

    def spell(self, question: Question) -> dict[Spelling, str]:
        """The listed moves by their spellings, none of which begins another."""
        table, number = question.table, self._number
        targets, inputs = self._rows.naming(table), {}
        for offer in question.offers:
            if any(use.action is offer.action and use.choices for use in question.uses):
                inputs[offer.action] = offer.action.inputs(table, offer)
        figure = question.figure
        ahead = facing_the_enemy(table, figure, figure.at)
        alike: dict[Spelling, list[str]] = defaultdict(list)
        for move, use in {use.text: use for use in question.uses}.items():
            if all(target.id in targets for target in use.targets):
                words = [
                    f"use {use.action.slug}",
                    *[targets[target.id] for target in use.targets],
                    *_choices(use, inputs.get(use.action, ())),
                    *_places(table, use, ahead),
                    DONE,
                ]
                alike[tuple([number[word] for word in words])].append(move)
        spelt: dict[Spelling, str] = {(number[PASS],): PASS} if question.passing else {}
        for spelling, moves in alike.items():
            for index, move in enumerate(moves[:OPTIONS]):
                spelt[*spelling, number[f"option {index}"]] = move
        return spelt


def _choices(use: Use, inputs: Sequence[Input]) -> Iterator[str]:
    for each in inputs:
        if isinstance(each, Direction) and each.key in use.choices:
            yield f"compass {_eighth(use.number(each.key, 0))}"
        elif isinstance(each, Amount | Pick):
            values, chosen = [str(value) for value in each.values], use.choices.get(each.key)
            yield f"option {min(values.index(chosen), OPTIONS - 1) if chosen in values else 0}"


def _places(table: Table, use: Use, ahead: float) -> Iterator[str]:
    if table.state.phase is Phase.DEPLOY and use.points:
        x, y = (round(axis * GRID / table.battle.field.size) for axis in use.points[-1])
        yield f"spot {x},{y}"
    elif use.points:
        yield f"veer {_eighth(bearing(use.figure.at, use.points[-1]) - ahead)}"
    elif use.facing is not None:
        yield "veer 0" if use.facing == round(ahead) % 360 else f"compass {_eighth(use.facing)}"


def _eighth(degrees: float) -> int:
    return round(degrees / 45) % 8 * 45
