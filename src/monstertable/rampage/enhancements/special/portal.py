"""Attacking from a distance, through a portal."""

from collections.abc import Iterable, Iterator, Sequence

from monstertable.rampage.rules import (
    STATED,
    Action,
    Arc,
    Attack,
    Category,
    Circle,
    Effect,
    Figure,
    Input,
    Mark,
    NaturalAttackBase,
    Phase,
    Points,
    RangedAttack,
    Reach,
    StatusEvent,
    Table,
    Tag,
    Token,
    Type,
    Until,
    Use,
    atomic,
    declare,
    legal_uses,
    offered,
    price_of,
    sees,
    unavailable,
    written,
)

_ENERGY = 0.08  # the wounds that a point is worth to a bot that is saving its power


@atomic("Transdimensional Portal", points=30, energy=3, source=STATED)
class TransdimensionalPortal(NaturalAttackBase):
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
        "The attack is paid for as usual, and has to go through it. A Rocket or Bomb Blast cannot.",
    )
    range, status = 12, "Portal"
    phases, once, granted_by = (Phase.RANGED,), Until.TURN, TransdimensionalPortal.slug

    @property
    def verb(self) -> str:
        return f"use {self.granted_by}"

    def unavailable(self, table: Table, use: Use) -> str | None:
        if all(unavailable(table, offer) for offer in _weapons(table, use.figure)):
            return f"{use.figure.name} has no ranged attack to fire through a portal."
        return _other_way(table, use, TransdimensionalPortal.slug)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Points(0, self.range),)

    def refusal(self, table: Table, use: Use) -> str | None:
        seen = sees(table, use.figure, Token(self.slug, id="", at=use.points[0]))
        return None if seen else f"{use.figure.name} cannot see {written(use.points[0])}."

    def resolve(self, table: Table, use: Use) -> None:
        table.attach(self._portal(use))
        table.log(
            StatusEvent(f"A portal opens at {written(use.points[0])}.", figure=use.figure.id, rule=self.slug)
        )

    def modify_reach(self, table: Table, effect: Effect, use: Use, reach: Reach) -> None:
        if effect.at and _fits(use):
            reach.origin, reach.remote = Circle(effect.at, 0), True

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        if isinstance(use.action, RangedAttack) and use.action.is_area:
            return f"{use.action.name} has an area of effect, and cannot go through the portal."
        return None

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("range", use.figure.at, use.figure.radius + self.range)]

    def matters(self, table: Table, use: Use) -> bool:
        with table.suppose(effect=self._portal(use)):
            return any(True for _ in _shots(table, use.figure, price_of(table, use).energy))

    def worth(self, table: Table, use: Use) -> float:
        """That of the best shot that could follow, since it is weighed against firing directly."""
        with table.suppose(effect=self._portal(use)):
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
    return isinstance(use.action, RangedAttack) and not use.action.is_area


def _weapons(table: Table, figure: Figure) -> list[Use]:
    return list(filter(_fits, offered(table, figure, Phase.RANGED)))


def _shots(table: Table, figure: Figure, spent: int) -> Iterator[Use]:
    """The attacks that it could still pay for."""
    for offer in _weapons(table, figure):
        for shot in legal_uses(table, offer):
            price = price_of(table, shot)
            if price.battery or price.energy + spent <= table.monster(figure).power:
                yield shot
