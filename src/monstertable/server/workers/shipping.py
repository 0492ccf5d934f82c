"""How a battle goes to a worker and back: as its stored set-up, which each process unpacks only once."""

from multiprocessing.reduction import ForkingPickler
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

import msgspec

from ...rampage.game.position import Position
from ...rampage.game.stored import restore_battle, stored_setup
from ...rampage.model.battle import Battle

T = TypeVar("T")


class _Recent(Generic[T]):
    """Keeps values by their packed form, until the later ones' forms come to `most`."""

    def __init__(self) -> None:
        self.most = 0  # bytes
        self._size = 0
        self._values: dict[bytes, T] = {}

    def get(self, packed: bytes) -> T | None:
        return self._values.get(packed)

    def keep(self, packed: bytes, value: T) -> None:
        if len(packed) > self.most:
            return
        self._size += len(packed) * (self._values.pop(packed, None) is None)
        self._values[packed] = value
        while self._size > self.most:
            del self._values[oldest := next(iter(self._values))]
            self._size -= len(oldest)


_packed: WeakKeyDictionary[Battle, bytes] = WeakKeyDictionary()
_unpacked: WeakValueDictionary[bytes, Battle] = WeakValueDictionary()
# The offers, previews and move that follow a move are all about one position, whose question is dear.
_battles, _positions = _Recent[Battle](), _Recent[Position]()


def register(*, in_worker: bool) -> None:
    """Call it in each process that sends games. The server keeps nothing but what its games hold."""
    ForkingPickler.register(Position, _reduce)
    if in_worker:
        _battles.most, _positions.most = 2_000_000, 400_000


def _reduce(position: Position) -> tuple[Any, ...]:
    battle = position.battle
    if (packed := _packed.get(battle)) is None:
        packed = _packed[battle] = msgspec.json.encode(stored_setup(battle))
        _unpacked.setdefault(packed, battle)
    _positions.keep(position.now, position)
    return _position, (packed, position.start, position.tape, position.now, position.told)


def _position(packed: bytes, *rest: Any) -> Position:
    position = Position(_battle(packed), *rest)
    if (known := _positions.get(position.now)) and known == position:
        return known
    _positions.keep(position.now, position)
    return position


def _battle(packed: bytes) -> Battle:
    if (battle := _unpacked.get(packed)) is None:
        battle = _unpacked[packed] = restore_battle(msgspec.json.decode(packed), "This game")
        _packed[battle] = packed
    _battles.keep(packed, battle)
    return battle
