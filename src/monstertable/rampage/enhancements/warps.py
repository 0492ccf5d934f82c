"""Enhancements that fold space."""

from collections.abc import Iterable, Iterator, Sequence

from ..field.course import Obstacle, Solid
from ..field.geometry import EPSILON, bearing, between, heading, rounded, toward, written
from ..field.shapes import Circle
from ..model.battlefield import Point
from ..model.declaration import STATED, Category, Type, atomic, declare
from ..model.state import Effect, Figure, Phase, Token, Until
from ..rules.actions import Action, Mark, Use
from ..rules.aiming import Attack, Reach, Tag, sees
from ..rules.attacks import Blow
from ..rules.damage import wound
from ..rules.dice import Roll, roll
from ..rules.estimates import fails
from ..rules.gaits import footing
from ..rules.inputs import FIGURES, Input, Points
from ..rules.questions import legal_uses, offered, price_of, unavailable
from ..rules.stats import Arc, Stat
from ..rules.strikes import RangedAttack, Strike
from ..rules.table import Table
from ..rules.trips import place

_ENERGY = 0.08  # the wounds that a point is worth to a bot that is saving its power


@atomic("Teleportation Beam", points=40, energy=4, source=STATED)
class TeleportationBeam(RangedAttack):
    """Range {range}". A figure that is hit reappears 1d10" away in a random direction. In a building it
    suffers {building_wounds} wound and the building 1d10, scored by the beam's user; if that still stands,
    the figure is put outside, facing it. Blocking terrain puts it out too, with {terrain_wounds} wounds."""

    rulings = (
        "It stops at the table's edge, and at a barrier such as an Energy Dome.",
        "It is in a building if its base overlaps one, and in blocking terrain if its centre is.",
        "On another figure it goes to the nearest clear spot, unharmed.",
    )
    range, building_wounds, terrain_wounds, kinds = 24, 1, 2, FIGURES

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        by = attack.attacker
        inches = roll(table, by, Roll.DISTANCE, f"for how far {figure.name} is teleported")
        direction = roll(table, by, Roll.DIRECTION, "for the direction")
        at = _arrival(table, figure, toward(figure.at, direction, inches))
        inside, building, wounds = _struck(table, figure, at), None, 0
        if inside:
            table.log("crash", f"{figure.name} is teleported into {inside.name}.", figure=figure.id)
            building = next((each for each in table.ground.buildings if each.id == inside.id), None)
            wounds = self.building_wounds if building else self.terrain_wounds
        if building:
            count = roll(table, by, Roll.COUNT, f"for wounds to {table.name(building)}")
            wound(table, building, count, by, self.name)
        if table.present(figure):
            place(table, figure, at, f"{figure.name} reappears at {{at}}.")
            if (
                building
                and table.present(building)
                and (wall := table.spot(building, figure.at)) != figure.at
            ):
                figure.facing = heading(bearing(figure.at, wall))
            wound(table, figure, wounds, by, self.name)

    def rider(self, table: Table, attack: Attack, figure: Figure) -> float:
        """The more buildings there are near it, the likelier a crash. And it is rid of a close enemy."""
        near = sum(table.within(figure, building, 9) for building in table.ground.buildings)
        crash = 1 + fails(table, figure, Stat.TOUGHNESS)
        return min(0.6, 0.1 * near) * crash + 0.1 * table.within(attack.attacker, figure, 4)


def _arrival(table: Table, figure: Figure, goal: Point) -> Point:
    course = footing(table, figure)
    course.girth, course.walls = figure.radius, [w for w in course.walls if w.solid is Solid.BARRIER]
    met = course.contact(figure.at, goal, EPSILON)
    return rounded(between(figure.at, goal, met.share) if met else goal)


def _struck(table: Table, figure: Figure, at: Point) -> Obstacle | None:
    struck = [
        obstacle
        for obstacle in table.ground.obstacles
        if obstacle.shape.distance(at) <= (figure.radius - EPSILON if obstacle.solid is Solid.BUILDING else 0)
    ]
    return min(struck, key=lambda obstacle: obstacle.shape.distance(at), default=None)


@atomic("Transdimensional Portal", points=30, energy=3, source=STATED)
class TransdimensionalPortal(Blow):
    """In its ranged phase it may open a portal at a point that it sees within {range}", and fire from there.
    Or, in its close combat phase, it may make a natural attack for each {energy} energy on anything within
    {range}", seen or not, which draws no retaliation. It cannot do both in one turn."""

    rulings = (
        "These natural attacks are bought with power, on top of its usual ones.",
        "They reach into any facing, and an unseen target is no harder to hit.",
    )
    range = 12
    type, provokes = Type.SPECIAL, False

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(Circle(use.figure.at, use.figure.radius), self.range, tuple(Arc), needs_sight=False)

    def unavailable(self, table: Table, use: Use) -> str | None:
        return _other_way(table, use, OpenPortal.slug)

    def commit(self, table: Table, use: Use) -> None:
        table.monster(use.figure).used.append((self.slug, Until.TURN))

    def prepare(self, table: Table, attack: Attack) -> None:
        super().prepare(table, attack)
        attack.ignored += (Tag.UNSEEN,)


@declare(Category.ACTION, "Open Portal", STATED, atomic=True, energy=3)
class OpenPortal(Action):
    """For {energy} energy, a Transdimensional Portal opens at a point in sight within {range}". Its maker's
    ranged attack then comes from there: range, sight, cover and the target's facing are all judged from that
    point. An attack with an area of effect cannot go through."""

    rulings = (
        "It faces every way, stays open for the phase, and ignores whether its maker is prone.",
        "The attack is paid for as usual, and has to go through it.",
    )
    range, status = 12, "Portal"
    phases, once, granted_by = (Phase.RANGED,), Until.TURN, TransdimensionalPortal.slug

    @property
    def verb(self) -> str:
        return f"use {self.granted_by}"

    def unavailable(self, table: Table, use: Use) -> str | None:
        if all(unavailable(table, blank) for blank in _weapons(table, use.figure)):
            return f"{use.figure.name} has no ranged attack to fire through a portal."
        return _other_way(table, use, TransdimensionalPortal.slug)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Points(0, self.range),)

    def refusal(self, table: Table, use: Use) -> str | None:
        seen = sees(table, use.figure, Token(self.slug, id="", at=use.points[0]))
        return None if seen else f"{use.figure.name} cannot see {written(use.points[0])}."

    def resolve(self, table: Table, use: Use) -> None:
        table.state.effects.append(self._portal(use))
        table.log(
            "status", f"A portal opens at {written(use.points[0])}.", figure=use.figure.id, rule=self.slug
        )

    def reaching(self, table: Table, me: Effect, use: Use, reach: Reach) -> None:
        if me.at and _fits(use):
            reach.origin, reach.remote = Circle(me.at, 0), True

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        if isinstance(use.action, RangedAttack) and use.action.area:
            return f"{use.action.name} has an area of effect, and cannot go through the portal."
        return None

    def marks(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("range", use.figure.at, use.figure.radius + self.range)]

    def matters(self, table: Table, use: Use) -> bool:
        with table.supposing(self._portal(use)):
            return any(True for _ in _shots(table, use.figure, price_of(table, use).energy))

    def worth(self, table: Table, use: Use) -> float:
        """That of the best shot that could follow, since it is weighed against firing directly."""
        with table.supposing(self._portal(use)):
            shots = _shots(table, use.figure, price_of(table, use).energy)
            return max(
                (s.action.worth(table, s) - _ENERGY * price_of(table, s).energy for s in shots), default=0
            )

    def _portal(self, use: Use) -> Effect:
        return Effect(self.slug, use.figure.id, use.figure.id, Until.PHASE, at=use.points[0], radius=0.25)


def _other_way(table: Table, use: Use, slug: str) -> str | None:
    if (slug, Until.TURN) in table.monster(use.figure).used:
        return "A portal serves ranged or natural attacks in one turn, not both."
    return None


def _fits(use: Use) -> bool:
    action = use.action
    return isinstance(action, Strike) and use.moment is None and not action.natural and not action.area


def _weapons(table: Table, figure: Figure) -> list[Use]:
    return list(filter(_fits, offered(table, figure, Phase.RANGED)))


def _shots(table: Table, figure: Figure, spent: int) -> Iterator[Use]:
    """The attacks that it could still pay for."""
    for blank in _weapons(table, figure):
        for shot in legal_uses(table, blank):
            price = price_of(table, shot)
            if price.battery or price.energy + spent <= table.monster(figure).power:
                yield shot
