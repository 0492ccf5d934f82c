"""The parts of a target number."""

from __future__ import annotations

from enum import StrEnum

import msgspec


class Tag(StrEnum):
    """Sorts of modifier that some rules ignore."""

    COVER = "cover"
    UNSEEN = "unseen"
    CONCEALMENT = "concealment"


class Modifier(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Plus is harder."""

    value: int
    reason: str
    tag: Tag | None = None
