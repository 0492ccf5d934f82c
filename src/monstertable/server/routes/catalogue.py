"""What there is to read and to choose from."""

from functools import cache

import msgspec
from fastapi import APIRouter, Response

from ...bots.levels import LEVELS
from ...engine.game import Game
from ...monstropot.rulebook import ENTRIES
from ...rampage import rulesets
from ...rampage.catalogue import named_rules
from ...rampage.field import mapfile
from ...rampage.game.rulebook import Rulebook, RuleEntry, rulebook
from ...rampage.model.battlefield import LANDMARK_SECTIONS
from ...rampage.model.damage_types import DAMAGE_TYPES
from ...rampage.model.declaration import Category, slugify
from ...rampage.model.design import Design
from ...rampage.model.new_enhancement import NewEnhancement
from ...rampage.model.ruleset import CLASSIC, Ruleset
from ...rampage.model.sizes import SIZES
from ...rampage.model.sources import Source
from ...rampage.model.units import unit_kinds
from ...rampage.monsters.costs import points
from ...rampage.monsters.roster import roster
from ...rampage.rules.core.terrain import Terrain
from ..adapters import adapter
from ..forms import FormField, form_fields
from ..wire import reply, shapes
from .context import At

router = APIRouter(prefix="/api")


class RosterEntry(msgspec.Struct):
    design: Design
    points: int


class MapEntry(msgspec.Struct):
    slug: str
    name: str
    description: str
    sky: bool  # it is for aerial combat


class StandardValues(msgspec.Struct):
    """What the page's forms start from, whatever the house rules."""

    table_size: float
    military_strike: int
    landmark_sections: int  # the fewest


class Library(msgspec.Struct):
    bots: list[str]
    roster: list[RosterEntry]
    maps: list[MapEntry]
    sizes: list[str]
    units: list[str]
    damage_types: list[str]
    new_enhancement: list[FormField]
    standard: StandardValues


class NamedRuleset(msgspec.Struct):
    name: str
    title: str
    sentence: str
    map: str  # for a set-up that names none


class Rulesets(msgspec.Struct):
    rulesets: list[NamedRuleset]


class Rulebooks(msgspec.Struct):
    monstropot: list[RuleEntry]
    rampage: Rulebook
    ruleset: NamedRuleset  # the one that Rampage's rules are, or extend


@router.get("/library", **shapes(Library))
def read_library(ruleset: str = CLASSIC) -> Response:
    """The bots, ready-made monsters and maps that a set-up can name. A ruleset may have its own roster."""
    return reply(_library(_named(ruleset)))


@cache
def _library(ruleset: Ruleset) -> Library:
    monsters = [RosterEntry(design, points(design, ruleset)) for design in roster(ruleset).values()]
    aloft = {e.slug for e in ruleset.entries(Category.TERRAIN) if isinstance(e, Terrain) and e.aloft}
    maps = [
        MapEntry(slug, plan.name, plan.description, any(piece.kind in aloft for piece in plan.terrain))
        for slug, plan in mapfile.built_in().items()
    ]
    return Library(
        list(LEVELS),
        monsters,
        maps,
        [*SIZES],
        [*unit_kinds(ruleset)],
        [*DAMAGE_TYPES],
        form_fields(NewEnhancement),
        StandardValues(ruleset.settings.table_size, ruleset.settings.military_strike, LANDMARK_SECTIONS),
    )


@router.get("/rulesets", **shapes(Rulesets))
def list_rulesets() -> Response:
    """A name goes in a set-up's `rules`, or in the `extends` of house rules."""
    return reply(Rulesets([_described(name) for name in rulesets.NAMES]))


@router.get("/rules", **shapes(Rulebooks))
def read_rules(ruleset: str = CLASSIC) -> Response:
    """Both rulebooks, with a named ruleset's values."""
    return reply(rulebooks(_named(ruleset)))


@router.get("/games/{id}/rules", **shapes(Rulebooks))
async def read_game_rules(at: At) -> Response:
    """The rulebooks with the values that this game began with."""
    return await at.referee.examine(at.table.match.game, _rules_of)


def _rules_of(game: Game) -> Response:
    return reply(rulebooks(adapter(game).ruleset()))


def rulebooks(ruleset: Ruleset) -> Rulebooks:
    return Rulebooks(_monstropot(), rulebook(ruleset), _described(ruleset.named))


def _named(name: str) -> Ruleset:
    return named_rules(rulesets.name_of(name, "ruleset"))


def _described(name: str) -> NamedRuleset:
    contents = rulesets.contents(name)
    return NamedRuleset(name, contents["name"], contents["description"], named_rules(name).map)


@cache
def _monstropot() -> list[RuleEntry]:
    return [RuleEntry(f"pot-{slugify(e.name)}", e.name, Source(e.source), e.text) for e in ENTRIES]
