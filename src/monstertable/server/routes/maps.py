"""Checks a map for the editor, which is told the limits too, and so holds none of its own."""

import msgspec
from fastapi import APIRouter, Response

from ...engine.decision import Json
from ...engine.errors import InvalidInput
from ...engine.shapes import fit
from ...rampage import setup
from ...rampage.catalogue import rules_with
from ...rampage.enhancements.movement.wings import Wings
from ...rampage.field import plans
from ...rampage.model.battlefield import LANDMARK_SECTIONS, LANDMARK_TOUGHNESS
from ...rampage.model.declaration import Category
from ...rampage.model.design import Design, Purchase
from ...rampage.model.ruleset import Ruleset
from ...rampage.rules.core.terrain import Terrain
from ...rampage.variants.conditions.aerial import AerialCombat
from ..wire import parse, reply, shapes
from .context import Body
from .pooled import in_worker
from .setups import Verdict

router = APIRouter(prefix="/api")
_PLACE = "set-up"
# Whatever the rules and conditions, so that only the map can be at fault.
_STAND_INS = [Design(f"Team {team}", 3, 3, 3, 3, 10, 2, "", (Purchase(Wings.slug),)) for team in (1, 2)]


class MapToCheck(msgspec.Struct, forbid_unknown_fields=True):
    map: Json
    rules: Json = {}


class MapLimits(msgspec.Struct):
    """The most of each, unless its name says otherwise."""

    buildings: int = plans.MAX_BUILDINGS
    terrain: int = plans.MAX_PIECES
    corners: int = plans.MAX_CORNERS
    shortest: float = plans.MIN_LENGTH
    longest: float = plans.MAX_LENGTH
    sections: int = plans.MAX_SECTIONS
    toughness: int = plans.MAX_TOUGHNESS
    name: int = plans.MAX_NAME
    description: int = plans.MAX_DESCRIPTION
    least_landmark_sections: int = LANDMARK_SECTIONS
    least_landmark_toughness: int = LANDMARK_TOUGHNESS


class MapVerdict(Verdict):
    needs: list[str]  # conditions that its terrain calls for, and that it does not yet require
    limits: MapLimits


@router.post("/checks/map", **shapes(MapVerdict, MapToCheck))
@in_worker
def check_map(body: Body) -> Response:
    """Whether two monsters could start a battle on it."""
    asked, needs, refusal = parse(body, MapToCheck), [], None
    try:
        needs = _needs(fit(asked.map, plans.MapPlan, _PLACE), rules_with(asked.rules, "House rules"))
        battle = {"game": "rampage", "map": asked.map, "rules": asked.rules}
        setup.new_game(battle, _PLACE, None, None, None, stand_ins=_STAND_INS)
    except InvalidInput as error:
        refusal = str(error).removeprefix(f"{_PLACE}: ").removeprefix("map: ")
    return reply(MapVerdict(refusal, needs, MapLimits()))


def _needs(plan: plans.MapPlan, ruleset: Ruleset) -> list[str]:
    aloft = {e.slug for e in ruleset.entries(Category.TERRAIN) if isinstance(e, Terrain) and e.aloft}
    cloudy = any(piece.kind in aloft for piece in plan.terrain)
    return [AerialCombat.slug] if cloudy and AerialCombat.slug not in (plan.conditions or ()) else []
