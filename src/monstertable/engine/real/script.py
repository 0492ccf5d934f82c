"""The answers and dice of one step at a real table. Like a `Tape`, it lets the step stop and run again."""

from collections.abc import Callable

import msgspec

from ..dice import Dice
from ..tape import Mismatch
from .forms import Answer, Ask, Correction, Intent, Line, Row, Slip, Told

Slips = Callable[[Intent], Slip]


class Cue(msgspec.Struct, array_like=True):
    key: str  # of the question
    reply: Intent | Told | Correction | None  # None: it was not worth asking


class Waiting(Exception):
    """Unwinds the step to wait for a reply."""

    def __init__(self, ask: Ask, slips: Slips | None) -> None:
        self.ask, self.slips = ask, slips


class Script:
    correct: Callable[[Correction], None]  # the game's own

    def __init__(self, cues: list[Cue], dice: Dice, real_dice: bool) -> None:
        self.cues, self.dice, self.real_dice = cues, dice, real_dice
        self.lines: list[Line] = []
        self._position = 0

    @property
    def replaying(self) -> bool:
        return self._position < len(self.cues)

    def comes_next(self, key: str) -> bool:
        return self.replaying and self.cues[self._position].key == key

    def begin_step(self) -> None:
        if self.replaying:
            raise Mismatch
        self.cues, self._position = [], 0

    def tell(self, kind: str, text: str) -> None:
        if not self.replaying:
            self.lines.append(Line(kind, text))

    def reply(
        self, key: str, ask: Callable[[], Ask | None], slips: Slips | None = None
    ) -> Intent | Told | None:
        """What was answered, after any corrections that were made first. `ask` may find nothing to ask."""
        while True:
            if not self.replaying:
                asked = ask()
                self.cues.append(Cue(key, self.wait_for(asked, slips) if asked else None))
            reply = self._next(key)
            if not isinstance(reply, Correction):
                return reply
            self.correct(reply)

    def wait_for(self, ask: Ask, slips: Slips | None) -> Intent | Told | Correction:
        raise Waiting(ask, slips)

    def said(self, key: str, ask: Callable[[], Ask]) -> list[str]:
        reply = self.reply(key, ask)
        if not isinstance(reply, Told):
            raise Mismatch
        return reply.values

    def roll(self, purpose: str, faces: range, ask: Callable[[], Ask] | None) -> int:
        """The page rolls it, unless real dice are used and there is a way to `ask` for one."""
        self.take_corrections(purpose)
        if not self.replaying and not (self.real_dice and ask):
            self.cues.append(Cue(purpose, Told([str(self.dice.roll(purpose, faces))])))
        return int(self.said(purpose, ask or _never)[0])

    def take_corrections(self, key: str) -> None:
        """Those that were made while this was asked. The page may have been told to roll it since."""
        while self.comes_next(key) and isinstance(reply := self.cues[self._position].reply, Correction):
            self._position += 1
            self.correct(reply)

    def _next(self, key: str) -> Intent | Told | Correction | None:
        if not self.comes_next(key):
            raise Mismatch
        self._position += 1
        return self.cues[self._position - 1].reply


def faces_row(purpose: str, faces: range, met_by: Callable[[int], bool] | None = None) -> Row:
    return Row(purpose, "", [Answer(str(n), str(n), good=met_by(n) if met_by else None) for n in faces])


def _never() -> Ask:
    raise Mismatch
