"""What there is to read and to choose from."""

from functools import cache

import msgspec
from fastapi import APIRouter, Response

from ...bots.levels import LEVELS
from ...engine.game import Game
from ...monstropot.rulebook import ENTRIES
from ...rampage.catalogue import standard_rules
from ...rampage.field import mapfile
from ...rampage.game.rampage import Rampage
from ...rampage.game.rulebook import Rulebook, RuleEntry, rulebook
from ...rampage.model.declaration import Source, slugify
from ...rampage.model.design import Design
from ...rampage.model.ruleset import Ruleset
from ...rampage.monsters.costs import points
from ...rampage.monsters.roster import roster
from ..wire import reply, shapes
from .context import At

router = APIRouter(prefix="/api")


class RosterEntry(msgspec.Struct):
    design: Design
    points: int


class Library(msgspec.Struct):
    bots: list[str]
    roster: list[RosterEntry]
    maps: dict[str, str]  # the name of each


class Rulebooks(msgspec.Struct):
    monstropot: list[RuleEntry]
    rampage: Rulebook


@router.get("/library", **shapes(Library))
def read_library() -> Response:
    """The bots, ready-made monsters and maps that a set-up can name."""
    ruleset = standard_rules()
    monsters = [RosterEntry(design, points(design, ruleset)) for design in roster(ruleset).values()]
    return reply(
        Library(list(LEVELS), monsters, {slug: plan.name for slug, plan in mapfile.built_in().items()})
    )


@router.get("/rules", **shapes(Rulebooks))
def read_rules() -> Response:
    """Both rulebooks, with the standard values."""
    return reply(_rulebooks(standard_rules()))


@router.get("/games/{id}/rules", **shapes(Rulebooks))
async def read_game_rules(at: At) -> Response:
    """The rulebooks with the values that this game began with."""

    def ruleset(game: Game) -> Ruleset:
        return game._position.battle.ruleset if isinstance(game, Rampage) else standard_rules()

    return reply(_rulebooks(await at.table.read(ruleset)))


def _rulebooks(ruleset: Ruleset) -> Rulebooks:
    return Rulebooks(_monstropot(), rulebook(ruleset))


@cache
def _monstropot() -> list[RuleEntry]:
    return [RuleEntry(f"pot-{slugify(e.name)}", e.name, Source(e.source), e.text) for e in ENTRIES]
