"""A game's state as one flat record, which compiled code can copy and change."""

from typing import Any

import numpy as np

from ....monstropot.choices import open_choice
from ....monstropot.state import MAX_SURPRISES, State

Packed = Any  # a record of PACKED
Seat = Any  # a record of SEAT
Array = Any

PHASES = ("corner", "place", "mark", "play", "over")
CORNER, PLACE, MARK, PLAY, OVER = range(5)
MAX_PUSHES = 180  # a Feast for each of 60 bottles

PLAYER_FIELDS = (
    *("pot", "bottles", "to_place", "unseen", "score", "bonus"),
    *("gargling", "colds", "cold_next_turn", "conceded"),
)
STATE_FIELDS = ("surprises", "round", "turn", "steps_left", "stepped", "cold_now")
SEAT = np.dtype([(name, np.int64) for name in (*PLAYER_FIELDS, "whim")])  # whim: its random choices
PACKED = np.dtype(
    [
        *((name, np.int64) for name in (*STATE_FIELDS, "phase", "seats", "rounds", "max_surprises", "dice")),
        *((name, np.int64) for name in ("pots", "bottles")),  # everyone's
        *((name, np.int64) for name in ("decider", "moving", "squares", "may_pass")),  # the open choice
        ("pending", np.int64),
        ("players", SEAT, 4),
        ("pushes", np.uint8, 2 * MAX_PUSHES),  # each is 4 * mover + pushed
    ],
    align=True,
)


def signed(squares: int) -> int:
    return squares - (squares >> 63 << 64)


def pack(state: State, rounds: int) -> Array:
    """An array of one record. Its dice are not yet seeded."""
    packed, seats, choice = np.zeros(1, PACKED), len(state.players), open_choice(state)
    pushes = [4 * push.mover + push.pushed for push in state.pushes[-MAX_PUSHES:]]
    fields = {name: getattr(state, name) for name in STATE_FIELDS} | {
        "phase": PHASES.index(state.phase),
        "seats": seats,
        "rounds": rounds,
        "max_surprises": MAX_SURPRISES[seats],
        "pots": state.pots(),
        "bottles": state.bottles(),
        "decider": choice.seat,
        "moving": state.moving(),
        "squares": choice.squares,
        "may_pass": choice.may_pass,
        "pending": len(pushes),
    }
    for name, value in fields.items():
        packed[name] = signed(value)
    for seat, player in enumerate(state.players):
        packed["players"][0, seat] = (*(signed(getattr(player, name)) for name in PLAYER_FIELDS), 0)
    packed["pushes"][0, : len(pushes)] = pushes
    return packed
