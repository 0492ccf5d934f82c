"""Reads a move: its verb, then targets, points, `key=value` choices and `face N`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ....engine.decision import CONCEDE, PASS
from ....engine.errors import IllegalMove
from ...field.geometry import heading, rounded
from ...model.state import Target
from ..core.action import Use

if TYPE_CHECKING:
    from ..core.table import Table

MAX_POINTS = 40
_NUMBER = r"-?(?:[0-9]{1,4}(?:\.[0-9]*)?|\.[0-9]+)"
_POINT = re.compile(f"({_NUMBER}),({_NUMBER})")
_LOOSE = re.compile(" (?=[,=])|(?<=[,=]) ")
_ID = re.compile("[mbt][0-9]{1,6}")


def split(move: str) -> tuple[str, list[str]]:
    """The name of the action, with or without "use", and the words after it."""
    words = _LOOSE.sub("", move).split()
    name, *rest = words[1:] if words[0] == "use" and len(words) > 1 else words
    if name in (PASS, CONCEDE):
        raise IllegalMove(f'Write "{name}" alone, with no other word.')
    return name, [name, *rest] if name == "face" else rest


def read(table: Table, offer: Use, words: list[str]) -> Use:
    keys = [word.partition("=")[0] for word in words if word in ("to", "face") or "=" in word]
    if repeated := [key for key in keys if keys.count(key) > 1]:
        raise IllegalMove(f'"{repeated[0][:40]}" is given twice.')
    use = replace(offer, choices={})
    remaining = iter(words)
    for word in remaining:
        if _ID.fullmatch(word):
            use.targets += (_target(table, word),)
        elif point := _POINT.fullmatch(word):
            use.points += (rounded((float(point[1]), float(point[2]))),)
        elif word == "to":
            if not (point := _POINT.fullmatch(next(remaining, ""))):
                raise IllegalMove('"to" needs a point, as in "to 12,18".')
            use.goal = rounded((float(point[1]), float(point[2])))
        elif word == "face":
            if not re.fullmatch(_NUMBER, degrees := next(remaining, "")):
                raise IllegalMove('"face" needs degrees, as in "face 90".')
            use.facing = heading(float(degrees))
        elif "=" in word:
            key, _, value = word.partition("=")
            use.choices[key] = value
        else:
            raise IllegalMove(
                f'"{word[:40]}" is not a target like m1, a point like 12,18 or a choice like a=2.'
            )
    if len(use.points) > MAX_POINTS:
        raise IllegalMove(f"A move has at most {MAX_POINTS} points.")
    return use


def _target(table: Table, word: str) -> Target:
    number, state = int(word[1:]), table.state
    numbered = table.battle.field.buildings if word[0] == "b" else state.figures
    known: Sequence[Target] = state.tokens if word[0] == "t" else numbered[number : number + 1]
    for target in known:
        if target.id == word:
            if not table.present(target):
                raise IllegalMove(f"{table.name(target)} is not on the table.")
            return target
    raise IllegalMove(f"There is no {word} on the table.")
