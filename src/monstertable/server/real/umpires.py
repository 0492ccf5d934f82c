"""The rules' side of a game at a real table. Each function here is run in a worker."""

from functools import lru_cache
from typing import Annotated, NamedTuple

import msgspec

from ... import games
from ...engine.decision import Json
from ...engine.dice import Dice
from ...engine.real.forms import Intent, Reply, Slip
from ...engine.real.umpire import Frame, Scene, Stop
from ...monstropot.real import MonstropotUmpire
from ...rampage.catalogue import standard_rules
from ...rampage.model.design import Design
from ...rampage.model.ruleset import Ruleset
from ...rampage.real.kit import Kit, kit_for
from ...rampage.real.scenery import Scenery, map_of
from ...rampage.real.umpire import RampageUmpire
from ..errors import NotFound
from ..wire import parse

_UMPIRES: dict[str, type[RampageUmpire | MonstropotUmpire]] = {
    "rampage": RampageUmpire,
    "monstropot": MonstropotUmpire,
}


class NewRealGame(msgspec.Struct, forbid_unknown_fields=True):
    setup: Annotated[
        Json, msgspec.Meta(description="As for an online game. A league's game needs none.")
    ] = {}
    real_dice: bool = True
    scenery: Scenery | None = None  # the players' own, in place of a map


class Begun(NamedTuple):
    game: str
    title: str
    setup: bytes
    stop: Stop


def begin(body: bytes, fixed: Json | None) -> Begun:
    """`fixed` is a set-up that a league has given."""
    new = parse(body, NewRealGame)
    data = games.tidied(fixed or new.setup, "setup")
    game = games.kind_of(data, "setup")
    if new.scenery and game == "rampage":
        data["map"] = map_of(new.scenery)
    stored, start = _UMPIRES[game].set_up(data, "setup")
    setup = msgspec.json.encode(stored)
    stop = _umpire(game, setup).begin(start, Dice.new(None), new.real_dice)
    return Begun(game, " v ".join(contenders(stop.frame.scene)), setup, stop)


def answer(game: str, setup: bytes, frame: Frame, reply: Reply) -> Stop:
    return _umpire(game, setup).answer(frame, reply)


def slip(game: str, setup: bytes, frame: Frame, intent: Intent) -> Slip:
    return _umpire(game, setup).slip(frame, intent)


def kit(game: str, setup: bytes, frame: Frame) -> Kit:
    umpire = _umpire(game, setup)
    if not isinstance(umpire, RampageUmpire):
        raise NotFound("Only a battle has a kit.")
    return kit_for(umpire.opened(frame))


def ruleset(game: str, setup: bytes) -> Ruleset:
    umpire = _umpire(game, setup)
    return umpire.ruleset if isinstance(umpire, RampageUmpire) else standard_rules()


def design(game: str, setup: bytes, monster: int) -> Design:
    umpire = _umpire(game, setup)
    assert isinstance(umpire, RampageUmpire)
    return umpire.battle.designs[monster]


def contenders(scene: Scene) -> list[str]:
    if figures := scene.view.get("figures"):
        return [figure["name"] for figure in figures if figure["id"] == f"m{figure['monster']}"]
    return list(scene.view["names"])


@lru_cache(maxsize=16)
def _umpire(game: str, setup: bytes) -> RampageUmpire | MonstropotUmpire:
    return _UMPIRES[game].restore(msgspec.json.decode(setup), "This game")
