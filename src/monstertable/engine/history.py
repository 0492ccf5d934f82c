"""The table as a spectator saw it after each move, so that a replay runs no rule."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from .decision import Json

Change = tuple[list[str | int], Any]


class Frame(msgspec.Struct, frozen=True):
    """A frame with no seat or move is the opening position, or a step that had to start over."""

    seat: int | None
    move: str
    events: int  # how many public events there were by then
    changes: list[Change]  # each a path into the view, and the new value there


class History:
    """Keeps cheap snapshots during play, and turns them into frames only when a record is wanted."""

    def __init__(self, frames: list[Frame]) -> None:
        self._frames = frames
        self._waiting: list[tuple[int | None, str, int, bytes]] = []
        self._last: Json | None = None

    def __len__(self) -> int:
        return len(self._frames) + len(self._waiting)

    def add(self, seat: int | None, move: str, events: int, snapshot: bytes) -> None:
        self._waiting.append((seat, move, events, snapshot))

    def copy(self) -> "History":
        twin = History(list(self._frames))
        twin._waiting, twin._last = list(self._waiting), self._last
        return twin

    def prepend(self, earlier: "History") -> None:
        """For a history that began empty, and has only been added to."""
        self._frames, self._last = list(earlier._frames), earlier._last  # noqa: SLF001
        self._waiting = earlier._waiting + self._waiting  # noqa: SLF001

    def latest(self, view_of: Callable[[bytes], Json]) -> Json:
        """The last frame's view. It is shared, so do not change it."""
        self._catch_up(view_of)
        return self._last or {}

    def frames(self, view_of: Callable[[bytes], Json]) -> list[Frame]:
        self._catch_up(view_of)
        return list(self._frames)

    def _catch_up(self, view_of: Callable[[bytes], Json]) -> None:
        if self._last is None:
            self._last = replay(self._frames)
        for seat, move, events, snapshot in self._waiting:
            view = view_of(snapshot)
            self._frames.append(Frame(seat, move, events, list(_changes(self._last, view, []))))
            self._last = view
        self._waiting = []


def plain(data: object) -> Any:
    """An independent copy made of JSON's own types."""
    return msgspec.json.decode(msgspec.json.encode(data))


def replay(frames: list[Frame]) -> Json:
    """The view after the last of `frames`."""
    view: Json = {}
    for frame in frames:
        for path, value in plain(frame.changes):
            if not path:
                view = value
                continue
            parent: Any = view
            for key in path[:-1]:
                parent = parent[key]
            parent[path[-1]] = value
    return view


def _changes(old: Any, new: Any, path: list[str | int]) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            yield from _changes(old[key], new[key], [*path, key])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            yield from _changes(was, now, [*path, index])
    else:
        yield path, new
