"""Enhancements that keep an attack off altogether."""

from collections.abc import Iterable

from ..field.course import Obstacle, Solid
from ..field.shapes import Circle, Outside
from ..model.declaration import STATED, Type, atomic
from ..model.state import Effect, Figure, Until
from ..rules.actions import Price, Use
from ..rules.aiming import Attack
from ..rules.damage import Harm
from ..rules.defences import Defence, Widening
from ..rules.displacement import Knockback
from ..rules.holds import is_held
from ..rules.strikes import Declared
from ..rules.table import Table
from ..rules.trips import Shift
from .common import declared_attack


@atomic("Deflection", points=25, energy=0, source=STATED)
class Deflection(Defence):
    """When a ranged attack is declared on it, it may match the energy spent on that attack, which then does
    nothing to it. An attack with an area of effect cannot be turned aside."""

    rulings = (
        "It works against a spray, which still catches everything else in its line.",
        "A Bomb Blast is a ranged attack too.",
        "An attack that cost no energy is turned aside for nothing.",
    )
    phases, moments = (), (Declared,)

    def applies(self, table: Table, use: Use) -> bool:
        declared = declared_attack(use)
        return not (declared.strike.natural or declared.strike.area) and declared.threatens(use.figure)

    def price(self, table: Table, use: Use) -> Price:
        return Price(declared_attack(use).use.paid)

    def resolve(self, table: Table, use: Use) -> None:
        figure, attack = use.figure, declared_attack(use).use
        attack.spared += (figure.id,)
        table.log("cancelled", f"{figure.name} turns {attack.action.name} aside.", figure=figure.id)

    def worth(self, table: Table, use: Use) -> float:
        return declared_attack(use).threat(table, use.figure)


@atomic("Energy Dome", points=40, energy=5, source=STATED)
class EnergyDome(Widening):
    """A dome covers everything within {range}" until the round ends; for {energy} more energy it is twice as
    wide. No figure can enter or leave it, or harm one on the other side. Its maker cannot move, and it falls
    if its maker is wounded, knocked back or knocked down."""

    rulings = (
        "A figure that straddles the rim is inside.",
        "It is raised in its maker's own phases, or as a defence is.",
        "The rim stops a knockback without harm, and nothing teleports across it.",
        "Gas, musk and hypnosis do not cross it. Sound, smoke, the military and wild weather do.",
        "It also falls if its maker is carried off or teleported.",
    )
    range = 6
    type, lasts, everywhere = Type.SPECIAL, Until.ROUND, True

    def steps(self, table: Table, use: Use) -> int:
        return 2

    def resolve(self, table: Table, use: Use) -> None:
        if table.present(use.figure):
            dome = self.effect(use)
            # Figures on both sides may touch the rim, so their places alone would not tell them apart.
            dome.memo = {f.id: int(table.within(use.figure, f, dome.radius)) for f in table.state.figures}
            table.state.effects.append(dome)

    def worth(self, table: Table, use: Use) -> float:
        moment = use.moment
        if isinstance(moment, Declared) and not table.within(use.figure, moment.use.figure, self.radius(use)):
            return moment.threat(table, use.figure)
        return 0.0

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        if use.figure.id == me.figure and use.action.moves:
            return f"{use.figure.name} cannot move while its {self.name} stands."
        return None

    def fences(self, table: Table, me: Effect, figure: Figure) -> Iterable[Obstacle]:
        maker = table.figure(me.figure)
        if figure is not maker:
            rim = maker.radius + me.radius
            shape = (
                Outside(maker.at, rim + 2 * figure.radius) if _inside(me, figure) else Circle(maker.at, rim)
            )
            yield Obstacle(shape, Solid.BARRIER, f"the {self.name}")

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        if isinstance(attack.target, Figure) and _parts(me, attack.attacker, attack.target):
            attack.refusal = f"The {self.name} is between {attack.attacker.name} and {attack.target.name}."

    def harming(self, table: Table, me: Effect, harm: Harm) -> None:
        if harm.by and isinstance(harm.target, Figure) and _parts(me, harm.by, harm.target):
            harm.wounds = 0

    def knocking_back(self, table: Table, me: Effect, knockback: Knockback) -> None:
        if knockback.by and _parts(me, knockback.by, knockback.figure):
            knockback.vetoed = knockback.harmless = True

    def wounded(self, table: Table, me: Effect, harm: Harm) -> None:
        if harm.target.id == me.figure:
            table.end(me)

    def shifted(self, table: Table, me: Effect, figure: Figure, how: Shift) -> None:
        if figure.id == me.figure:
            table.end(me)

    def ended(self, table: Table, me: Effect) -> None:
        maker = table.figure(me.figure)
        table.log("status", f"The {self.name} of {maker.name} falls.", figure=maker.id, rule=self.slug)


def walled_off(table: Table, one: Figure, other: Figure) -> bool:
    """Whether a dome has one of them inside it and the other outside."""
    return any(e.rule == EnergyDome.slug and _parts(e, one, other) for e in table.state.effects)


def rooted(table: Table, figure: Figure) -> bool:
    """Whether a figure that is made to move by its own legs has to stay where it is."""
    return is_held(table, figure) or table.effect(EnergyDome.slug, figure) is not None


def _inside(dome: Effect, figure: Figure) -> bool:
    """A figure that is newer than the dome is on the side of its monster's first figure."""
    return bool(dome.memo.get(figure.id, dome.memo[f"m{figure.monster}"]))


def _parts(dome: Effect, one: Figure, other: Figure) -> bool:
    return _inside(dome, one) != _inside(dome, other)
