"""What every game offers.

Only the names in docs/python.md are promised to users. The other plain names are for the server, the bots,
the lab and the command line, and may change. Names with an underscore are between a game and this class.
"""

import copy
import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Self

from . import files, record
from .decision import CONCEDE, Decision, Event, Json, Result
from .dice import Dice, derive_seed
from .errors import IllegalMove, InvalidInput
from .history import Frame, History, plain, replay
from .record import Record, StoredDecision

MAX_MOVE_LENGTH = 2000


class Game(ABC):
    """A series of numbered decisions. A subclass sets up its state and then calls `_start`."""

    name: ClassVar[str]
    has_secrets: ClassVar[bool]  # whether one seat's view can differ from another's
    seats: int
    decision: Decision | None
    result: Result | None

    def __init__(self, dice: Dice) -> None:
        self.decision = None
        self.result = None
        self.number = 0  # moves played so far, and so the number of the open decision
        self.dice = dice
        self.log: list[Event] = []
        self._public_events = 0
        self._history = History([])

    def play(self, move: str) -> None:
        """Answers the decision and runs on to the next that has two or more answers."""
        decision, move = self._open(move)
        self.number += 1
        try:
            shown = self._apply(decision, move)
        except IllegalMove:
            self.number -= 1
            raise
        self._history.add(decision.seat, shown, self._public_events, self._snapshot())

    def preview(self, move: str) -> Json:
        """What the move would cost and how likely it is to work. Changes nothing."""
        previewed: Json = plain(self._preview(*self._open(move)))
        return previewed

    def view(self, seat: int | None = None) -> Json:
        """What `seat` may know of the position. `None` is a spectator."""
        return self._view(self._known(seat))

    def events(self, seat: int | None = None) -> list[Json]:
        """What `seat` may know of what has happened, from the start."""
        return self.events_since(0, self._known(seat))

    def copy(self) -> Self:
        """An independent game that goes on identically."""
        twin = copy.copy(self)
        twin.dice = self.dice.copy()
        twin.log = list(self.log)
        twin._history = self._history.copy()
        return twin

    def without_past(self) -> Self:
        """A copy with no log or frames, which is cheap to send to another process."""
        twin = self.copy()
        twin.log, twin._history = [], History([])
        return twin

    def followed_by(self, later: Self) -> Self:
        """The whole game, once its copy `without_past` has been played on to `later`."""
        twin = later.copy()
        twin.log = self.log + later.log
        twin._history.prepend(self._history)
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def sample(self, seat: int | None, seed: int) -> Self:
        """A copy with new dice, and what `seat` cannot know dealt afresh."""
        twin = self._as_known_by(self._known(seat), derive_seed(seed, "deal"))
        twin.dice = Dice.new(derive_seed(seed, "dice"))
        return twin

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a JSON record that `load` opens."""
        files.write(path, self.to_json())

    def concede(self, seat: int) -> None:
        """Gives up for a seat, whoever is deciding."""
        decision, _ = self._open(CONCEDE)
        if not self.in_play(seat):
            raise IllegalMove("That seat is already out of the game.")
        self.number += 1
        self._give_up(decision, seat)
        self._history.add(seat, CONCEDE, self._public_events, self._snapshot())

    def to_json(self, *, public: bool = False) -> bytes:
        return record.encode(self.to_record(public=public))

    def to_record(self, *, public: bool = False, with_setup: bool = True, seat: int | None = None) -> Record:
        """A `public` record of a running game has no dice, and only the secrets of `seat`."""
        hiding = public and self.result is None
        game = self._as_known_by(seat, None) if hiding else self
        asked = game.decision
        return Record(
            game=game.name,
            setup=game._stored_setup() if with_setup else {},
            number=game.number,
            decision=StoredDecision(asked.seat, asked.kind, asked.options, asked.prompt, asked.figure)
            if asked
            else None,
            result=game.result,
            state=game._stored_state(),
            dice=None if hiding else game.dice,
            events=game.log,
            frames=self.frames(),
        )

    @classmethod
    def from_record(cls, stored: Record, place: str) -> Self:
        """Runs no rule, so it is fit only for looking at until `resume` has been called."""
        game = cls.__new__(cls)
        Game.__init__(game, stored.dice or Dice.new(None))
        game.number, game.result = stored.number, stored.result
        game.log = list(stored.events)
        game._public_events = sum(event.only is None for event in stored.events)
        game._history = History(list(stored.frames))
        if asked := stored.decision:
            game._ask(asked.seat, asked.kind, asked.options, asked.prompt, asked.figure)
        damaged = f"{place}: the record is damaged"
        if (game.decision is None) == (game.result is None):
            raise InvalidInput(f"{damaged}: it needs either a decision or a result.")
        try:
            game._restore(stored.setup, stored.state, damaged)
            game.view(asked.seat if asked else None)
            replay(stored.frames)
        except InvalidInput:
            raise
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise InvalidInput(f"{damaged}: its parts do not fit together ({error}).") from None
        return game

    def resume(self) -> bool:
        """Makes a game from a record ready to play under today's rules. Returns whether that changed it."""
        return False

    def reveals(self, event: Event, seat: int | None) -> bool:
        """Whether the event shows `seat` a secret, which taking the move back would not make it forget."""
        return False

    def keeps_secret(self, seat: int) -> bool:
        """Whether `seat` may by now know something that others do not. That much is no secret."""
        return False

    def _start(self) -> None:
        """Notes a position that no move led to. Call once its decision is set."""
        self._history.add(None, "", self._public_events, self._snapshot())

    def _ask(
        self,
        seat: int,
        kind: str,
        options: list[str] | Callable[[], list[str]],
        prompt: str,
        figure: str | None = None,
    ) -> None:
        self.decision = Decision(self.number, seat, kind, options, prompt, figure)

    def _finish(self, result: Result) -> None:
        self.decision, self.result = None, result

    def _tell(self, event: Event) -> None:
        self.log.append(event)
        self._public_events += event.only is None

    def frames(self) -> list[Frame]:
        """How each move changed the spectator's view."""
        return self._history.frames(self._view_of)

    @property
    def frame_count(self) -> int:
        return len(self._history)

    def latest_view(self) -> Json:
        """The spectator's view, worked out once for each move. It is shared, so do not change it."""
        return self._history.latest(self._view_of)

    def events_since(self, start: int, seat: int | None) -> list[Json]:
        """The last of `events(seat)`, from index `start`."""
        known = [e for e in self.log if e.only is None or e.only == seat]
        events: list[Json] = plain([{"type": e.type, "text": e.text, **e.data} for e in known[start:]])
        return events

    def _as_known_by(self, seat: int | None, deal: int | None) -> Self:
        twin = self.copy()
        if self.result is None:
            twin.log = [e for e in self.log if e.only is None or e.only == seat]
            twin._forget(seat, deal)
        return twin

    def _open(self, move: str) -> tuple[Decision, str]:
        if self.decision is None:
            raise IllegalMove("The game is over.")
        if not isinstance(move, str):
            raise IllegalMove(f"A move is text, not {type(move).__name__}.")
        if len(move) > MAX_MOVE_LENGTH:
            raise IllegalMove(f"A move is at most {MAX_MOVE_LENGTH} characters long.")
        if not (words := move.lower().split()):
            raise IllegalMove("The move is empty.")
        if not "".join(words).isprintable():
            raise IllegalMove(f"The move holds a character that does not print: {move[:80]!a}.")
        return self.decision, " ".join(words)

    def _known(self, seat: int | None) -> int | None:
        if seat is not None and seat not in range(self.seats):
            raise ValueError(f"There is no seat {seat!r}: this game has seats 0 to {self.seats - 1}.")
        return seat

    @abstractmethod
    def _apply(self, decision: Decision, move: str) -> str:
        """Plays on to `_ask` or `_finish`, and returns the move as a spectator may see it.

        Raises IllegalMove before anything changes. `move` is in lower case with single spaces.
        """

    @abstractmethod
    def in_play(self, seat: int) -> bool:
        """Whether the seat has neither conceded nor been knocked out."""

    @abstractmethod
    def _give_up(self, decision: Decision, seat: int) -> None: ...

    @abstractmethod
    def _preview(self, decision: Decision, move: str) -> Json: ...

    @abstractmethod
    def _view(self, seat: int | None) -> Json:
        """Fresh JSON-ready data, built from an allow-list."""

    @abstractmethod
    def _snapshot(self) -> bytes:
        """The position without its secrets, for `_view_of`."""

    @abstractmethod
    def _view_of(self, snapshot: bytes) -> Json:
        """The spectator's view of an earlier position."""

    @abstractmethod
    def _forget(self, seat: int | None, deal: int | None) -> None:
        """Drops what `seat` cannot know, from the set-up too. With the seed `deal`, deals it afresh."""

    @abstractmethod
    def _stored_setup(self) -> Json: ...

    @abstractmethod
    def _stored_state(self) -> Json: ...

    @abstractmethod
    def _restore(self, setup: Json, state: Json, place: str) -> None:
        """The reverse of `_stored_setup` and `_stored_state`."""
