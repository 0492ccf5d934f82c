"""How a battle goes to a worker and back: as its stored set-up, which each process unpacks only once."""

from collections import deque
from multiprocessing.reduction import ForkingPickler
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

import msgspec

from ...rampage.game.position import Position
from ...rampage.game.stored import restore_battle, stored_setup
from ...rampage.model.battle import Battle

BATTLES_KEPT = POSITIONS_KEPT = 256
_packed: WeakKeyDictionary[Battle, bytes] = WeakKeyDictionary()
_unpacked: WeakValueDictionary[bytes, Battle] = WeakValueDictionary()
_sent: dict[tuple[Battle, bytes], Position] = {}  # by a worker, with their questions already worked out
_lately: deque[Battle] = deque(maxlen=0)  # keeps a worker's battles alive; the server's belong to its games


def register(*, in_worker: bool) -> None:
    """Call it in each process that sends games."""
    global _lately
    _lately = deque(maxlen=BATTLES_KEPT * in_worker)
    ForkingPickler.register(Position, _reduce_and_keep if in_worker else _reduce)


def _reduce(position: Position) -> tuple[Any, ...]:
    battle = position.battle
    if (packed := _packed.get(battle)) is None:
        packed = _packed[battle] = msgspec.json.encode(stored_setup(battle))
        _unpacked.setdefault(packed, battle)
    return _position, (packed, position.start, position.tape, position.now, position.told)


def _reduce_and_keep(position: Position) -> tuple[Any, ...]:
    """The offers, previews and move that follow a move are all about the position that it led to."""
    _sent[position.battle, position.now] = position
    if len(_sent) > POSITIONS_KEPT:
        del _sent[next(iter(_sent))]
    return _reduce(position)


def _position(packed: bytes, *rest: Any) -> Position:
    position = Position(_battle(packed), *rest)
    known = _sent.get((position.battle, position.now))
    return known if known == position else position


def _battle(packed: bytes) -> Battle:
    if (battle := _unpacked.get(packed)) is None:
        battle = _unpacked[packed] = restore_battle(msgspec.json.decode(packed), "This game")
        _packed[battle] = packed
        _lately.append(battle)
    return battle
