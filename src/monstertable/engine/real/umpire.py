"""Runs a game at a real table from one question to the next. It changes nothing that it is handed."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

import msgspec

from ..decision import PASS, Json, Result
from ..dice import Dice
from ..errors import IllegalMove
from ..tape import Mismatch
from .forms import Ask, Correction, DiceChoice, Intent, Line, Number, Reply, Row, Slip, Told
from .script import Cue, Script, Waiting

T = TypeVar("T")
REACTION = "reaction"  # the start of such a decision's key
RULES_CHANGED = "The rules have changed since this game was left, so the last action is taken again."


class Scene(msgspec.Struct):
    """What people are shown."""

    view: Json
    numbers: list[Number]
    ask: Ask | None
    result: Result | None
    real_dice: bool


class Frame(msgspec.Struct):
    """A game that is waiting for a reply, or is over. Going back to one is an undo."""

    start: bytes  # the state as the step began
    cues: list[Cue]
    dice: Dice
    scene: Scene


class Stop(NamedTuple):
    frame: Frame
    lines: list[Line]  # on the way to it


class Umpire(ABC, Generic[T]):
    """`T` is the game's table."""

    @abstractmethod
    def lay_out(self, state: bytes, script: Script) -> T:
        """It also sets `script.correct`."""

    @abstractmethod
    def step(self, table: T) -> Result | None: ...

    @abstractmethod
    def freeze(self, table: T) -> bytes: ...

    @abstractmethod
    def view(self, table: T) -> Json: ...

    @abstractmethod
    def numbers(self, table: T) -> list[Number]: ...

    def begin(self, state: bytes, dice: Dice, real_dice: bool) -> Stop:
        return self._run(state, Script([], dice.copy(), real_dice))

    def answer(self, frame: Frame, reply: Reply) -> Stop:
        asked = frame.scene.ask
        if isinstance(reply, Told) and asked and asked.if_passed:
            stop = self._reply(frame, Intent(PASS))
            if stop.frame.scene.ask == asked.if_passed:  # as it is, unless the rules have changed
                stop = self._reply(stop.frame, reply)
        else:
            stop = self._reply(frame, reply)
        self._look_ahead(stop.frame)
        return stop

    def _look_ahead(self, frame: Frame) -> None:
        """Most reactions are passed up, and that need not cost a tap if a real die comes straight after."""
        ask = frame.scene.ask
        if ask and frame.scene.real_dice and ask.key.startswith(REACTION):
            passed, lines = self._reply(frame, Intent(PASS))
            following = passed.scene.ask
            if following and following.kind in ("die", "count") and not lines:
                ask.if_passed = following

    def _reply(self, frame: Frame, reply: Reply) -> Stop:
        scene = frame.scene
        if scene.ask is None:
            raise IllegalMove("The game is over. Undo its last step to change anything.")
        script = Script(list(frame.cues), frame.dice.copy(), scene.real_dice)
        if isinstance(reply, DiceChoice):
            script.real_dice = reply.real
            script.lines.append(
                Line("note", f"{'Real dice' if reply.real else 'The page'} will roll from now on.")
            )
        else:
            _check(scene, scene.ask, reply)
            script.cues.append(Cue(scene.ask.key, reply))
        try:
            return self._run(frame.start, script)
        except Mismatch:
            again = Script([], frame.dice.copy(), script.real_dice)
            again.tell("note", RULES_CHANGED)
            return self._run(frame.start, again)

    def opened(self, frame: Frame) -> T:
        """The table as the frame's step began."""
        return self.lay_out(frame.start, Script(list(frame.cues), frame.dice.copy(), True))

    def slip(self, frame: Frame, intent: Intent) -> Slip:
        try:
            self.step(self.opened(frame))
        except Waiting as waiting:
            if waiting.slips:
                return waiting.slips(intent)
        except Mismatch:
            pass
        raise IllegalMove("There is nothing to choose now.")

    def _run(self, start: bytes, script: Script) -> Stop:
        table, ask, result = self.lay_out(start, script), None, None
        try:
            while result is None:
                result = self.step(table)
                script.begin_step()
                start = self.freeze(table)
        except Waiting as waiting:
            ask = waiting.ask
        scene = Scene(self.view(table), self.numbers(table), ask, result, script.real_dice)
        return Stop(Frame(start, script.cues, script.dice, scene), script.lines)


def check_answers(row: Row, values: list[str]) -> None:
    known = {answer.value for answer in row.answers}
    if not known.issuperset(values) or len(set(values)) < len(values):
        raise IllegalMove("That is not one of the answers.")
    if not row.many and len(values) != 1:
        raise IllegalMove("Give one answer.")


def _check(scene: Scene, ask: Ask, reply: Intent | Told | Correction) -> None:
    if isinstance(reply, Correction):
        numbers = {number.key: number for number in scene.numbers}
        for key, value in reply.values.items():
            if (number := numbers.get(key)) is None:
                raise IllegalMove("That number is not in the game now.")
            if not number.least <= value <= number.most:
                raise IllegalMove(
                    f"{number.owner}: {number.label} must be from {number.least} to {number.most}."
                )
        if all(numbers[key].value == value for key, value in reply.values.items()):
            raise IllegalMove("That would change nothing.")
    elif isinstance(reply, Told) and ask.row:
        check_answers(ask.row, reply.values)
    elif isinstance(reply, Told) or ask.row:
        raise IllegalMove(f"That does not answer what is asked: {ask.prompt}")
    elif all(deed.action != reply.action for deed in ask.deeds):
        raise IllegalMove("That cannot be done now.")


def corrected(number: Number, value: int) -> str:
    """The log's line for a correction."""
    was, now = (("no", "yes")[n] if number.switch else n for n in (number.value, value))
    return f"Corrected. {number.owner}, {number.label}: {now}, not {was}."
