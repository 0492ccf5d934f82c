"""What a battle is played for, when it is a mission."""

from typing import Literal

import msgspec

from .battlefield import Point

Difficulty = Literal["easy", "normal", "hard"]  # each is also the level of the bot that plays the enemy
HERO = 0  # the number of the player's monster, and of its seat


class Area(msgspec.Struct, frozen=True):
    name: str
    at: Point  # its centre
    size: Point


class Terms(msgspec.Struct, frozen=True, omit_defaults=True):
    """One goal of a mission. Its kind says which of the rest count."""

    kind: str  # the slug of its declaration
    buildings: tuple[int, ...] = ()
    monsters: tuple[int, ...] = ()
    areas: tuple[Area, ...] = ()
    count: int = 0
    action: str = ""  # a slug
    text: str = ""  # in place of its kind's own sentence


class Mission(msgspec.Struct, frozen=True):
    title: str
    story: str
    tip: str
    epilogue: str
    difficulty: Difficulty
    goals: tuple[Terms, ...]  # the main goal first
    lent: tuple[str, ...] = ()  # the slugs of what the player's monster has for this battle only
