"""How the missions make a campaign: what hatches, what each goal earns, and which mission is open."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

import msgspec

from ...engine.decision import Json
from ...engine.dice import Dice
from ...engine.errors import InvalidInput
from ...engine.game import Game
from ...engine.tape import Tape
from ..catalogue import named_rules
from ..game.mission_view import MissionView, mission_view
from ..game.rampage import Rampage
from ..game.view import RampageView, view
from ..model.design import Design
from ..model.mission import HERO
from ..model.ruleset import Ruleset
from ..monsters.formats.reading import read_file
from ..monsters.legality import problems
from ..rules.core.table import Table
from ..setup import prepare
from . import names, setup_of

RULES = "blockbuster"
ACTS = ("The Shore", "The Long Road", "The Rift")  # they share the missions evenly
HATCHLING_POINTS = 100
MAIN_REWARD, SIDE_REWARD = 10, 3  # experience, for the first time that a goal is met

Star = tuple[str, int]  # a mission, and the number of one of its goals


class Briefing(msgspec.Struct):
    """A mission as it stands before its first step."""

    name: str
    view: RampageView
    monsters: tuple[Design, ...]  # the one that it suggests first

    @property
    def mission(self) -> MissionView:
        assert isinstance(self.view.mission, MissionView)
        return self.view.mission


def ruleset() -> Ruleset:
    return named_rules(RULES)


@cache
def eggs() -> list[Design]:
    return [each.design for each in read_file(Path(__file__).with_name("eggs.txt"), ruleset())]


def briefing(setup: Json, place: str, folder: Path | None = None) -> Briefing:
    battle, state = prepare(setup, place, folder)
    if battle.mission is None:
        raise InvalidInput(f"{place}: This is no mission, since it has no goals.")
    own = battle.designs[HERO]
    bought = own.enhancements[: len(own.enhancements) - len(battle.mission.lent)]
    monsters = (msgspec.structs.replace(own, enhancements=bought), *battle.designs[1:])
    return Briefing(place, view(Table(battle, state, Tape([], Dice("unused")), [])), monsters)


@cache
def briefings() -> list[Briefing]:
    return [briefing(setup_of(name), name) for name in names()]


def stars_of(game: Game) -> list[int]:
    """The goals that a game has earned a star for, which is none unless it is a mission and has been won."""
    if not (
        isinstance(game, Rampage) and game.battle.mission and game.result and HERO in game.result.winners
    ):
        return []
    return [index for index, goal in enumerate(mission_view(game.table).goals) if goal.state == "met"]


def experience(stars: Collection[Star]) -> int:
    """It is worked out from the stars and never stored, so none can be earned twice."""
    return sum(SIDE_REWARD if goal else MAIN_REWARD for _, goal in set(stars))


def open_missions(stars: Collection[Star]) -> list[str]:
    """Those that have been won, and the first that has not."""
    order = names()
    waiting = next((index for index, name in enumerate(order) if (name, 0) not in stars), len(order))
    return order[: waiting + 1]


def grown(design: Design, stars: Collection[Star]) -> Design:
    """With the experience that it has really earned. It is refused unless that pays for it."""
    design = msgspec.structs.replace(design, name=design.name.strip(), experience=experience(stars))
    if design.units:
        raise InvalidInput("A military force does not hatch from an egg. The campaign is for a monster.")
    if found := problems(design, ruleset(), HATCHLING_POINTS):
        raise InvalidInput(" ".join(problem.text for problem in found))
    return design
