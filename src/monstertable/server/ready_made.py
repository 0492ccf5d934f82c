"""Ready-made monsters under rules that forbid them. The page plays them refitted; programs are refused."""

from ..engine.decision import Json
from ..engine.errors import InvalidInput
from ..engine.shapes import convert
from ..rampage.catalogue import rules_with
from ..rampage.house_rules import PLACE
from ..rampage.model.ruleset import Ruleset
from ..rampage.monsters.formats.writing import export
from ..rampage.monsters.legality import problems
from ..rampage.monsters.refit import refit
from ..rampage.monsters.roster import roster
from ..rampage.rulesets import read_rules
from ..rampage.setup import Setup


def with_refits(document: Json, compared: list[Json] | None = None) -> Json:
    """Under the set-up's own rules, or under all of those `compared`. Other faults are left to be found."""
    try:
        setup = convert(document, Setup, "set-up")
        own = setup.rules if isinstance(setup.rules, dict) else read_rules(setup.rules, PLACE, None)[0]
        each_rules = [rules_with(rules, PLACE) for rules in compared or [own]]
    except InvalidInput:
        return document
    given = document.get("figures") or [{"monster": plan.monster} for plan in setup.figures]
    figures = [{**figure, "monster": _playable(figure["monster"], each_rules)} for figure in given]
    return document if figures == given else document | {"figures": figures}


def _playable(monster: str, each_rules: list[Ruleset]) -> str:
    """The name itself, unless it is that of a ready-made monster that needs a refit."""
    wanted = monster.casefold().split()
    versions = [
        (design, ruleset)
        for ruleset in each_rules
        for name, design in roster(ruleset).items()
        if name.casefold().split() == wanted
    ]
    if not any(problems(*version) for version in versions):
        return monster
    design = versions[0][0]
    for ruleset in each_rules:
        design = refit(design, ruleset) or design
    return export([design], "text", each_rules[0])
