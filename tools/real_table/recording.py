"""Plays an online battle again a step at a time, noting what happens and where everything is as it does."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import Any
from unittest.mock import patch

from monstertable.engine.decision import Json, Result
from monstertable.engine.dice import Dice
from monstertable.engine.tape import Entry, Tape
from monstertable.rampage.enhancements.ranged.teleportation import TeleportationBeam
from monstertable.rampage.game.position import freeze, thaw
from monstertable.rampage.model.battle import Battle
from monstertable.rampage.real.paths import key_of
from monstertable.rampage.rules import Rule, Table, Targets, Use
from monstertable.rampage.rules.core.events import BattleEvent
from monstertable.rampage.rules.core.rolls import FACES
from monstertable.rampage.rules.decisions.questions import Pause, Question
from monstertable.rampage.rules.round import step
from monstertable.rampage.setup import prepare

travel = import_module("monstertable.rampage.rules.movement.travel")
knockback = import_module("monstertable.rampage.rules.combat.knockback")
damage = import_module("monstertable.rampage.rules.combat.damage")


@dataclass
class Moment:
    kind: str  # hook, die, harm, use, met, crash, struck or event
    what: Any
    state: bytes


@dataclass
class Recorded:
    battle: Battle
    before: bytes
    moments: list[Moment] = field(default_factory=list)
    after: bytes = b""
    result: Result | None = None


class Watched(Table):
    moments: list[Moment]

    def note(self, kind: str, what: object) -> None:
        self.moments.append(Moment(kind, what, freeze(self.state)))

    def emit(self, hook, about, *arguments) -> None:
        if hook is not Rule.on_rolled:  # dice that are counted are not rolled one by one
            self.note("hook", hook.__name__)
        super().emit(hook, about, *arguments)

    def log(self, event: BattleEvent) -> None:
        self.note("event", event)

    def encounters(self, trip, found: list) -> list:
        """Each notes that it happens."""
        hook = Rule.list_path_encounters
        listeners = self._hearing(hook, trip.figure) if hook in self.listeners else []
        owners = [(each, effect) for method, effect, _ in listeners for each in method(self, effect, trip)]
        noting = []
        for each in found:
            same = next((pair for pair in owners if pair[0][:2] == each[:2]), None)
            if same:
                owners.remove(same)
            noting.append(each._replace(happen=partial(self._happen, key_of(each, same and same[1]), each)))
        return noting

    def _happen(self, key: str, encounter) -> None:
        self.note("met", key)
        encounter.happen()


class WatchedTape(Tape):
    table: Watched

    def roll(self, purpose: str, faces: range) -> int:
        value = super().roll(purpose, faces)
        self.table.note("die", (purpose, value))
        return value


def steps_of(setup: Json, seed: int, moves: list[str]) -> Iterator[Recorded]:
    battle, state = prepare(setup, "set-up", None)
    dice, left, start = Dice.new(seed, None, FACES), iter(moves), freeze(state)
    while True:
        entries: list[Entry] = []
        while True:
            tape = WatchedTape(entries, dice)
            tape.table = table = Watched(battle, thaw(start), tape, [])
            recorded = Recorded(battle, start)
            table.moments = recorded.moments
            try:
                with _watching():
                    recorded.result = step(table)
                break
            except Pause as pause:
                entries.append(Entry(pause.question.seat, pause.question.kind, next(left)))
        recorded.after = start = freeze(table.state)
        yield recorded
        if recorded.result:
            return


def _watching() -> ExitStack:
    def after(owner: object, name: str, notice) -> None:
        original = getattr(owner, name)
        patches.enter_context(patch.object(owner, name, lambda *a: notice(original(*a), *a)))

    def chosen(use: Use | None, question: Question, move: str) -> Use | None:
        moments = question.table.moments
        if use and not (moments and moments[-1].kind == "use" and moments[-1].what[0] is question):
            wanted = [each for each in use.action.inputs(question.table, use) if isinstance(each, Targets)]
            targets = use.targets or (wanted and wanted[0].among) or ()  # to name none is to take them all
            question.table.note("use", (question, use, [target.id for target in targets]))
        return use

    def noting(kind: str, answer: object, table: Watched, what: object) -> object:
        table.note(kind, what)
        return answer

    patches = ExitStack()
    after(Question, "read", chosen)
    after(travel, "encounters", lambda found, table, trip: table.encounters(trip, found))
    after(knockback, "knockback_path", lambda path, table, _: noting("crash", path, table, path[1]))
    after(damage, "adjust", lambda harm, table, _: noting("harm", harm, table, harm))
    after(TeleportationBeam, "_struck", lambda hit, _, table, *__: noting("struck", hit, table, hit))
    return patches
