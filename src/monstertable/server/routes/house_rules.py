"""The rules in force, and what a change of rules does to monsters."""

import asyncio
from functools import lru_cache
from typing import Annotated

import msgspec
from fastapi import APIRouter, Response

from ...engine.decision import Json
from ...rampage import house_rules, rulesets
from ...rampage.catalogue import rules_with
from ...rampage.model.declaration import slugify
from ...rampage.model.design import Design
from ...rampage.model.ruleset import Ruleset
from ...rampage.monsters.costs import points
from ...rampage.monsters.legality import problems
from ...rampage.monsters.refit import differences, refit
from ...rampage.monsters.roster import roster
from ..errors import NotFound
from ..in_force import InForce, in_force, kept_rules
from ..ready_made import with_refits
from ..schema import Done
from ..wire import parse, reply, shapes
from ..workers.pool import Asker
from .context import Body, TheServer, Visitor
from .pooled import in_worker
from .setups import Document

router = APIRouter(prefix="/api")


class RulesChoice(msgspec.Struct, forbid_unknown_fields=True):
    choice: str


class Refit(msgspec.Struct):
    design: Design
    points: int
    steps: list[str]


class ReadyMade(msgspec.Struct):
    monsters: list[Refit]  # with no steps for one that is legal as it is, or that nothing makes legal


class ToRefit(msgspec.Struct, forbid_unknown_fields=True):
    design: Design
    rules: Json = {}


class RefitOffer(msgspec.Struct):
    refit: Refit | None


class SetupToRefit(msgspec.Struct, forbid_unknown_fields=True):
    document: Json
    rules: Annotated[list[Json], msgspec.Meta(max_length=2)] = []  # in place of its own, to compare them


class RulesChange(msgspec.Struct, forbid_unknown_fields=True):
    before: Json
    after: Json
    designs: Annotated[list[Design], msgspec.Meta(max_length=100)]
    unrelated: list[str] = []  # old names that are not to follow their rename


class Affected(RefitOffer):
    index: int  # among the designs
    design: Design  # with its enhancements renamed
    renamed: list[str]  # the old names
    problems: list[str]  # none unless it was legal before
    limit: int | None  # the point limit that would make it legal


class Consequences(msgspec.Struct):
    skipped: list[house_rules.Skipped]
    renames: list[house_rules.Rename]
    affected: list[Affected]
    refitted: list[str]  # the ready-made monsters that will now play refitted


class WorkingRules(msgspec.Struct):
    rules: Json
    skipped: list[house_rules.Skipped]


@router.get("/rules-in-force", **shapes(InForce))
async def read_rules_in_force(visitor: Visitor, server: TheServer, choice: str | None = None) -> Response:
    """With `choice`, as they would be if that were chosen."""
    sets, chosen = await asyncio.to_thread(kept_rules, server.storage.library, visitor)
    if not sets:  # there is nothing to check, so the first page need not wait for a worker
        return reply(await asyncio.to_thread(in_force, sets, choice or chosen))
    return reply(await server.pool.slow.run(Asker(visitor), in_force, sets, choice or chosen))


@router.put("/rules-in-force", **shapes(Done, RulesChoice))
def choose_rules(body: Body, visitor: Visitor, server: TheServer) -> Response:
    choice, library = parse(body, RulesChoice).choice, server.storage.library
    if choice not in (*rulesets.NAMES, *(kept.id for kept in library.of(visitor, "rules"))):
        raise NotFound("You have no such rules. They may have been deleted.")
    library.choose_rules(visitor, choice)
    return reply(Done())


@router.post("/checks/house-rules", **shapes(WorkingRules, Document))
@in_worker
def check_each_rule(body: Body) -> Response:
    return reply(WorkingRules(*house_rules.working(parse(body, Document).document)))


@router.post("/refits/monster", **shapes(RefitOffer, ToRefit))
@in_worker
def refit_monster(body: Body) -> Response:
    asked = parse(body, ToRefit)
    return reply(RefitOffer(_offer(asked.design, _ruleset(asked.rules))))


@router.post("/refits/roster", **shapes(ReadyMade, Document))
@in_worker
def refit_roster(body: Body) -> Response:
    """The ready-made monsters as the page plays them under these rules."""
    return reply(ReadyMade(_ready_made(_ruleset(parse(body, Document).document))))


@router.post("/refits/setup", **shapes(Document, SetupToRefit))
@in_worker
def refit_setup(body: Body) -> Response:
    """A ready-made monster that the rules forbid gives way to its refit. Other faults are left alone."""
    asked = parse(body, SetupToRefit)
    return reply(Document(with_refits(asked.document, asked.rules)))


@router.post("/refits/consequences", **shapes(Consequences, RulesChange))
@in_worker
def foresee_change(body: Body) -> Response:
    """What going from one table of rules to another would do to these monsters."""
    asked = parse(body, RulesChange)
    rules, skipped = house_rules.working(asked.after)
    before, after = _ruleset(house_rules.working(asked.before)[0]), _ruleset(rules)
    renames = house_rules.renames(asked.before, asked.after)
    followed = [each for each in renames if each.old not in asked.unrelated]
    affected = []
    for index, old in enumerate(asked.designs):
        design = house_rules.renamed(old, followed)
        renamed = [each.old for each in renames if old.has(slugify(each.old))]
        found = [] if problems(old, before) else [problem.text for problem in problems(design, after)]
        if found or renamed:
            limit = points(design, after) - design.experience
            enough = limit if found and not problems(design, after, limit) else None
            affected.append(
                Affected(_offer(design, after) if found else None, index, design, renamed, found, enough)
            )
    already = [each.design for each in _ready_made(before) if each.steps]
    refitted = [each.design.name for each in _ready_made(after) if each.steps and each.design not in already]
    return reply(Consequences(skipped, renames, affected, refitted))


def _ruleset(rules: Json) -> Ruleset:
    return rules_with(rules, house_rules.PLACE)


def _offer(design: Design, ruleset: Ruleset) -> Refit | None:
    fitted = refit(design, ruleset)
    if fitted is None:
        return None
    return Refit(fitted, points(fitted, ruleset), differences(design, fitted, ruleset))


@lru_cache(maxsize=8)
def _ready_made(ruleset: Ruleset) -> list[Refit]:
    return [
        _offer(design, ruleset) or Refit(design, points(design, ruleset), [])
        for design in roster(ruleset).values()
    ]
