"""A game's clock. It counts the server's running time, so nobody is charged while the server is down."""

import threading
import time
from collections.abc import Callable
from math import inf

from msgspec.structs import replace

from ..engine.errors import IllegalMove
from .adapters import adapter
from .match import Clock, Match

STALL_SECONDS = 3.0  # a longer gap between two readings is time that the server was asleep or frozen
ATTENTION_SECONDS = 600.0  # after which an open page is no sign that its player is in front of it


class RunningTime:
    """Seconds that the server has been running, over all its starts. It has to be read every moment."""

    def __init__(self, so_far: float) -> None:
        self._last, self._offset = so_far, time.time() - so_far
        self._lock = threading.Lock()
        self.stopped = False  # while the disk refuses, and so nobody can move

    def now(self) -> float:
        with self._lock:
            gap = time.time() - self._offset - self._last
            if 0 <= gap <= STALL_SECONDS and not self.stopped:
                self._last += gap
            else:
                self._offset += gap
            return self._last

    def on_the_wall(self, moment: float) -> float:
        """In seconds since 1970, if the server keeps running."""
        return round(moment + self._offset, 3)


def timed(before: Match, match: Match, running: RunningTime, present: Callable[[Match], set[int]]) -> Match:
    """`match` with its clock brought up to date. `present` gives the seats whose players are connected."""
    if (old := match.clock) is None:
        return match
    now, decision, clock = running.now(), match.game.decision, old
    if match.game.number < before.game.number:
        clock = _after_undo(match, clock, now)
    elif match.number != before.number:
        clock = _after_move(before, match, clock, now)
    if clock.held:
        here = {seat for seat in present(match) if now - clock.seen.get(seat, -inf) < ATTENTION_SECONDS}
        if all(seat.bot or index in here for index, seat in enumerate(match.seats)):
            clock = replace(clock, held=False, seen={})
    if decision is None or match.waiting or clock.held:
        clock = replace(clock, due=None)
    elif clock.due is None:
        caught_up = clock.caught_up[decision.seat] if clock.caught_up else now
        clock = replace(clock, due=max(now, caught_up) + clock.control.seconds)
    if clock.due is None or replace(match, clock=clock).automatic:
        clock = replace(clock, deadline=None)
    elif clock.deadline is None or clock.due != old.due:
        clock = replace(clock, deadline=running.on_the_wall(clock.due))
    return match if clock == old else replace(match, clock=replace(clock, stamp=now))


def corrected(match: Match, running: RunningTime) -> Match:
    """With its deadline put off by the time that the server was down. This needs no storing."""
    clock = match.clock
    if clock is None or clock.deadline is None or clock.due is None:
        return match
    running.now()
    deadline = running.on_the_wall(clock.due)
    near = abs(deadline - clock.deadline) < 1
    return match if near else replace(match, clock=replace(clock, deadline=deadline))


def arrived(match: Match, seat: int, now: float, *, waits: bool) -> Match:
    """A player comes to a game whose clock may be held. Unless it `waits` for the others, it starts."""
    if not (match.clock and match.clock.held):
        return match
    return replace(match, clock=replace(match.clock, held=waits, seen={**match.clock.seen, seat: now}))


def overdue(match: Match, now: float) -> bool:
    clock = match.clock
    return clock is not None and clock.deadline is not None and (clock.due or 0) <= now


def _after_move(before: Match, match: Match, clock: Clock, now: float) -> Clock:
    """Each player has yet to watch the new events, but one who has just answered has seen all before them."""
    shown = adapter(match.game).playback_seconds(match.game.log[len(before.game.log) :])
    asked = before.game.decision
    answered = asked.seat if asked and not before.automatic else None
    caught_up = tuple(
        (now if seat == answered else max(now, then)) + shown
        for seat, then in enumerate(clock.caught_up or [now] * len(match.seats))
    )
    dues = {**clock.earlier, before.game.number: clock.due}
    earlier = {game.number: dues.get(game.number) for _, game in match.earlier}
    if answered is not None and clock.held:
        clock = replace(clock, seen={**clock.seen, answered: now})
    late = None if clock.late == answered else clock.late
    return replace(clock, due=None, expired=False, late=late, caught_up=caught_up, earlier=earlier)


def _after_undo(match: Match, clock: Clock, now: float) -> Clock:
    """The decision has the time that it had left, or moving and undoing could stall for ever."""
    due = clock.earlier.get(match.game.number)
    if due is not None and due <= now:
        raise IllegalMove("The time for that decision has run out, so it cannot be taken back.")
    return replace(clock, due=due, expired=False, caught_up=())
