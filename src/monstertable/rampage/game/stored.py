"""A battle's part of a record."""

import msgspec

from ...engine.decision import Event, Json
from ...engine.files import convert
from ...engine.history import plain
from ...engine.tape import Entry
from ..catalogue import rules_with, standard_rules
from ..model.battle import Battle
from ..model.battlefield import Battlefield
from ..model.design import Design
from ..model.memos import decode_memo
from ..model.mission import Mission
from ..model.state import State
from .migration import upgraded
from .position import Position, freeze, thaw


class _Setup(msgspec.Struct, omit_defaults=True):
    rules: Json
    battlefield: Battlefield
    monsters: tuple[Design, ...]
    names: tuple[str, ...]
    edge_shift: int
    mission: Mission | None = None


class _State(msgspec.Struct, omit_defaults=True):
    now: State
    start: State
    tape: tuple[Entry, ...]
    told: tuple[Event, ...] = ()


def stored_setup(battle: Battle) -> Json:
    setup = _Setup(
        battle.ruleset.stored(), battle.field, battle.designs, battle.names, battle.edge_shift, battle.mission
    )
    stored: Json = plain(setup)
    return stored


def stored_state(position: Position) -> Json:
    stored: Json = plain(_State(thaw(position.now), thaw(position.start), position.tape, position.told))
    return stored


def restore(setup: Json, state: Json, place: str) -> Position:
    battle = restore_battle(setup, place)  # first, since the rules declare the memos
    changing = convert(upgraded(state), _State, f"{place}: state", decode_memo)
    return Position(battle, freeze(changing.start), changing.tape, freeze(changing.now), changing.told)


def restore_battle(setup: Json, place: str) -> Battle:
    fixed = convert(setup, _Setup, f"{place}: setup")
    ruleset = rules_with(standard_rules().still_known(fixed.rules), f"{place}: setup.rules", recorded=True)
    return Battle(ruleset, fixed.battlefield, fixed.monsters, fixed.names, fixed.edge_shift, fixed.mission)
