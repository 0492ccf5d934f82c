"""A battle at a real table, from its set-up to its result."""

from dataclasses import replace
from functools import partial

import msgspec

from ...engine.decision import Json, Result
from ...engine.errors import InvalidInput
from ...engine.history import plain
from ...engine.real.forms import Number
from ...engine.real.script import Script
from ...engine.real.umpire import Umpire
from ..game.stored import restore_battle, stored_setup
from ..game.view import view
from ..model.battle import Battle
from ..model.memos import decode_memo
from ..model.state import State
from ..rules.combat.damage import remove
from ..rules.round import step
from ..setup import prepare
from . import corrections
from .entries import at_a_real_table
from .people import AtTheTable
from .table import PLAIN, Notes, RealTable


class _Saved(msgspec.Struct):
    state: State
    notes: Notes


class RampageUmpire(Umpire[RealTable]):
    def __init__(self, battle: Battle) -> None:
        self.size, self.ruleset = battle.field.size, battle.ruleset
        field = msgspec.structs.replace(battle.field, size=PLAIN)
        self.battle = replace(battle, ruleset=at_a_real_table(battle.ruleset), field=field)

    @classmethod
    def restore(cls, setup: Json, place: str) -> "RampageUmpire":
        return cls(restore_battle(setup, place))

    @staticmethod
    def set_up(data: Json, place: str) -> tuple[Json, bytes]:
        """What `restore` takes, and the state to begin from."""
        battle, state = prepare(data, place, None)
        if battle.mission:
            raise InvalidInput(
                f"{place}: goals: A mission is played on the screen, which measures for its goals."
            )
        return stored_setup(battle), msgspec.msgpack.encode(_Saved(state, Notes()))

    def lay_out(self, state: bytes, script: Script) -> RealTable:
        saved = msgspec.msgpack.decode(state, type=_Saved, dec_hook=decode_memo)
        table = RealTable(self.battle, saved.state, saved.notes, script)
        if not saved.notes.places:
            for figure in saved.state.figures:
                figure.at = table.new_place()
        script.correct = partial(corrections.correct, table)
        return table

    def step(self, table: RealTable) -> Result | None:
        table.real, table.reacting = self.people(table), False
        result = step(table)
        for figure in table.state.figures:
            if figure.wounds < 0:  # it was corrected while it rolled to absorb
                remove(table, figure)
        table.tidy()
        return result

    def people(self, table: RealTable) -> AtTheTable:
        return AtTheTable(table)

    def freeze(self, table: RealTable) -> bytes:
        return msgspec.msgpack.encode(_Saved(table.state, table.notes))

    def view(self, table: RealTable) -> Json:
        """As online, but nothing that moves is anywhere."""
        seen, nowhere = view(table), (0.0, 0.0)
        seen.size, seen.zones = self.size, []
        for figure in seen.figures:
            figure.at, figure.facing = figure.at and nowhere, 0
        for token in seen.tokens:
            token.at = nowhere
        for effect in seen.effects:
            effect.at = None
        viewed: Json = plain(seen)
        return viewed

    def numbers(self, table: RealTable) -> list[Number]:
        return corrections.numbers(table)
