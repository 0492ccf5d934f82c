"""Dice by purpose."""

import secrets
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any, Self

import msgspec

from .errors import InvalidInput, unknown

FixedDice = Mapping[str, int | Sequence[int]]


class Dice(msgspec.Struct):
    """Each roll is a hash of the seed and a counter: cheap to store, and no roll gives away the next."""

    seed: str
    rolled: int = 0
    fixed: dict[str, int | list[int]] = {}

    @classmethod
    def new(cls, seed: int | None, fixed: FixedDice | None = None, faces: Mapping[str, range] = {}) -> Self:
        """`faces` names the game's purposes, each with what its die can show."""
        if not isinstance(fixed, Mapping | None):
            raise InvalidInput("dice: expected a dict from purposes to numbers or lists of numbers.")
        dice = cls(secrets.token_hex(16) if seed is None else str(seed))
        for purpose, given in (fixed or {}).items():
            if purpose not in faces:
                raise InvalidInput(f"dice: {unknown('purpose', str(purpose), faces)}")
            die = faces[purpose]
            values: list[Any] = list(given) if isinstance(given, list | tuple | range) else [given]
            if any(type(value) is not int or value not in die for value in values):
                raise InvalidInput(f"dice: {purpose} takes whole numbers from {die[0]} to {die[-1]}.")
            dice.fixed[purpose] = given if isinstance(given, int) else values
        return dice

    def roll(self, purpose: str, faces: range) -> int:
        given = self.fixed.get(purpose)
        if isinstance(given, int):
            return given
        if given:
            self.fixed[purpose] = given[1:]  # copies share the lists, so none is changed in place
            return given[0]
        self.rolled += 1
        digest = blake2b(f"{self.seed}/{self.rolled}".encode(), digest_size=8).digest()
        return faces[int.from_bytes(digest) % len(faces)]

    def copy(self) -> "Dice":
        return Dice(self.seed, self.rolled, dict(self.fixed))


def derive_seed(seed: int, *labels: int | str) -> int:
    """An independent seed for one part of a seeded run."""
    return int.from_bytes(blake2b(repr((seed, *labels)).encode(), digest_size=8).digest())
