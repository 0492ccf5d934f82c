"""The state as a record holds it.

Squares are stored by name, because many JSON tools round 64-bit numbers.
"""

import msgspec

from ..engine.decision import Json
from ..engine.errors import InvalidInput
from ..engine.files import convert
from .board import NAME
from .position import lay_out, write_bottles
from .state import State


class _Pieces(msgspec.Struct):
    pots: list[str | None]
    bottles: list[list[str]]


def store(state: State) -> Json:
    stored: Json = msgspec.to_builtins(state)
    del stored["surprises"]
    for player in stored["players"]:
        del player["pot"], player["bottles"]
    stored["pots"] = [NAME.get(player.pot) for player in state.players]
    stored["bottles"] = [write_bottles(player.bottles, state.surprises) for player in state.players]
    return stored


def restore(stored: Json, seats: int, place: str) -> State:
    state, pieces = convert(stored, State, place), convert(stored, _Pieces, place)
    if len(state.players) != seats or state.turn >= seats:
        raise InvalidInput(f"{place}: its state is not that of a game with {seats} seats.")
    if state.pots() or state.bottles() or state.surprises:
        raise InvalidInput(f"{place}: its squares must be given by name.")
    lay_out(state, pieces.pots, pieces.bottles, place)
    if state.phase != "over" and not _can_go_on(state):
        raise InvalidInput(f"{place}: its pots, players and pending moves do not fit together.")
    return state


def _can_go_on(state: State) -> bool:
    playing = state.playing()
    with_pots = [seat for seat, player in enumerate(state.players) if player.pot]
    expected = [seat for seat in playing if state.phase != "corner" or seat < state.turn]
    pushers = playing if state.phase == "play" else []
    return (
        len(playing) > 1
        and with_pots == expected
        and all(push.mover in pushers and push.pushed in pushers for push in state.pushes)
    )
