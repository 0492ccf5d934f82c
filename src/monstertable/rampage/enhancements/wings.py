"""Ways of leaving the ground."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from ...engine.errors import IllegalMove
from ..model.declaration import HOUSE, STATED, Category, atomic, declare, physical
from ..model.state import Effect, Figure, Monster, Phase, Until
from ..rules.actions import Use
from ..rules.dice import Roll, roll
from ..rules.flight import Flight
from ..rules.gaits import Gait
from ..rules.inputs import Input, Points, miscount
from ..rules.movement import Aid, Move, Path
from ..rules.stats import Stat
from ..rules.table import Table
from ..rules.trips import Shift
from ..rules.uses import perform


@physical("Wings", points=20, source=HOUSE)
class Wings(Flight):
    """It flies, but may not dart."""

    rulings = ("The erratum on darting leaves out plain Wings. Set darts in a rules file to let them dart.",)
    sources = {"darts": HOUSE}
    darts = False


@physical("Wings, Double Pair", points=30, source=HOUSE)
class DoubleWings(Flight):
    """It flies, and may dart."""

    darts = True


@atomic("Propulsion", points=20, energy=2, source=HOUSE)
class Propulsion(Aid, Flight):
    """Used before it moves. For this turn it flies, and may dart."""

    darts = True

    def resolve(self, table: Table, use: Use) -> None:
        super().resolve(table, use)
        use.figure.flying = not use.figure.prone


@physical("Hover Mechanism", points=30, source=STATED)
class HoverMechanism(Flight):
    """It is always flying, and passes over terrain and figures. It can be knocked back, but nothing knocks it
    down."""

    rulings = ("It cannot run or burrow, and darts only if another enhancement lets it.",)
    priority = -1

    def moving(self, table: Table, me: Effect, gait: Gait) -> None:
        if gait.burrowing:
            gait.refusal = f"{gait.figure.name} never touches the ground."
        elif gait.running and not gait.flying:
            gait.refusal = f"{gait.figure.name} hovers, and cannot run or dart."
        elif not gait.forced:
            gait.take_off()

    def stays_up(self, table: Table, me: Effect, figure: Figure) -> bool:
        return True

    def round_begins(self, table: Table, me: Effect) -> None:
        for figure in table.figures():
            if me in table.enhancements(figure):
                figure.flying = not figure.inside

    def phase_begins(self, table: Table, me: Effect, monster: Monster, phase: Phase) -> None:
        self.round_begins(table, me)

    def shifted(self, table: Table, me: Effect, figure: Figure, how: Shift) -> None:
        figure.flying = table.present(figure) and not figure.inside


@atomic("Levitate", points=15, energy=2, source=STATED)
class Levitate(Aid):
    """Used before it moves. It floats over all terrain except buildings and blocking terrain, and cannot
    dart."""

    rulings = (
        "Its run would be a dart, so it may only walk. Figures still block it.",
        "It is too low to count as flying, but it steps on nothing.",
    )
    priority = -1

    def moving(self, table: Table, me: Effect, gait: Gait) -> None:
        if gait.running:
            gait.refusal = f"{gait.figure.name} is levitating, and cannot run or dart."
        elif not gait.forced:
            gait.grounded = False


@dataclass(frozen=True)
class Heading(Points):
    """A point to make for, which may be left out."""

    def spread(self, table: Table, use: Use) -> Iterable[Use]:
        return (use,)

    def refusal(self, table: Table, use: Use) -> str | None:
        return miscount(use, len(use.points), self.least, self.most, "point")


@physical("Glide Membrane", points=10, source=STATED)
class GlideMembrane(Aid):
    """Once a round, in place of its move, it springs up and rolls a d10. It may then glide that many inches
    plus its Strength, over terrain and figures, and lands."""

    rulings = (
        "The path may be chosen after the roll. Given a point first, it gets as near as the roll allows.",
        "A glide does not count as flying.",
    )
    once, lasts = Until.ROUND, Until.PHASE
    _typical_roll = 5

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Heading(use.figure.radius, least=0),)

    def effect(self, use: Use) -> Effect:
        return replace(super().effect(use), amount=self._typical_roll)

    def resolve(self, table: Table, use: Use) -> None:
        rolled = roll(table, use.figure, Roll.DISTANCE, "for how far it glides, before adding its Strength")
        table.state.effects.append(replace(self.effect(use), amount=rolled))
        glide = table.index.rules[Glide.slug]
        assert isinstance(glide, Glide)
        for goal in use.points:
            with suppress(IllegalMove):  # it can get no nearer, so the path is still to be chosen
                perform(table, Path(glide).complete(table, Use(glide, use.figure, goal=goal)))

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        action = use.action
        takes_the_move = action.moves or (action.ends_phase and not action.turns)
        if takes_the_move and not isinstance(action, Glide):
            return f'{use.figure.name} has sprung into the air, and can only glide, as in "glide 12,18".'
        return None


@declare(Category.ACTION, "Glide", STATED)
class Glide(Move):
    """The move that follows the roll for a Glide Membrane."""

    announced, going, priority = False, "glides", -4

    def applies(self, table: Table, use: Use) -> bool:
        return table.effect(GlideMembrane.slug, use.figure) is not None

    def base_gait(self, table: Table, use: Use) -> Gait:
        sprung = table.effect(GlideMembrane.slug, use.figure)
        gait = Gait(
            use.figure, inches=table.stat(use.figure, Stat.STRENGTH) + (sprung.amount if sprung else 0)
        )
        gait.clear_everything()
        return gait
