"""Where a rule or a number comes from."""

from __future__ import annotations

from enum import StrEnum

Value = bool | int | float


class Source(StrEnum):
    STATED = "stated"  # printed in the expansion
    INFERRED = "inferred"  # from its wording or from players' reports
    HOUSE = "house"  # ours


STATED, INFERRED, HOUSE = Source
