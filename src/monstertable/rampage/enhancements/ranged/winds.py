"""Ranged attacks that blow things away or suck them in."""

from collections.abc import Sequence

from msgspec.structs import replace

from monstertable.rampage.rules import (
    D10,
    EPSILON,
    FIGURES,
    GRAIN,
    HOUSE,
    STATED,
    Attack,
    Boost,
    Boosted,
    Circle,
    Figure,
    Knockback,
    RangedAttack,
    Roll,
    Shift,
    Solid,
    Stat,
    Table,
    Target,
    Token,
    TokenEvent,
    Use,
    atomic,
    attacks_left,
    away,
    bearing,
    blow_cost,
    crash_value,
    fixed,
    inches,
    knock_back_from,
    knockback_path,
    knockdown_risk,
    parting_cost,
    placement_map,
    roll,
    rounded,
    sign,
    toward,
    travel,
    written,
)


class Gust(RangedAttack):
    """A figure that it hits is knocked back 1d10 inches, and `extra` more."""

    def extra_inches(self, use: Use) -> float:
        return 0

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        knock_back_from(table, figure, attack.reach.origin.at, attack.attacker, self.extra_inches(attack.use))

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        extra, direction = self.extra_inches(attack.use), away(attack.reach.origin.at, figure)
        by, distances = attack.attacker, [value + extra for value in D10]
        crash = crash_value(table, Knockback(figure, distances[-1], direction, by), distances)
        lost = parting_cost(table, by, figure) / 2  # its blows may yet go to a building
        return knockdown_risk(table, figure, Stat.DEXTERITY) + crash * sign(table, by, figure) - lost


@atomic("Hurricane Blast", points=25, energy=4, source=HOUSE)
class HurricaneBlast(Gust):
    """A {range}" spray of wind. Each figure that it hits is knocked back 1d10"."""

    range, is_spray, kinds = 12.0, True, FIGURES


@atomic("Hurricane Cone", points=20, energy=3, source=STATED)
class HurricaneCone(Boosted, Gust):
    """Range {range}". One figure is knocked back 1d10+{knockback}", and makes a knockdown check. Each further
    {boost_energy} energy adds an inch."""

    rulings = ("The extra inches are paid for before the roll to hit.",)
    range, knockback, boost_energy, kinds = 12, 5, 1, FIGURES

    def boosts(self) -> Sequence[Boost]:
        return (Boost("extra", "Extra inches", range(18), self.boost_energy),)

    def extra_inches(self, use: Use) -> float:
        return self.knockback + use.number("extra", 0)


@atomic("Vacuum", points=25, energy=4, source=STATED)
class Vacuum(RangedAttack):
    """Each figure and loose object within {range}" that has a clear path to it is sucked 1d10" closer, and
    stops {nearest}" away."""

    rulings = (
        "There is no roll to hit, and each thing has a d10 of its own. Friends are pulled too.",
        "The path is the straight one that a base would take. Buildings, blocking terrain, barriers and "
        "other figures obstruct it, judged before anything moves.",
        "It is not a knockback: nothing crashes or falls.",
    )
    range, nearest, is_area = 12, 2, True

    def victims_of(self, table: Table, use: Use) -> list[Target]:
        reach, rules = self.reach_of(table, use), table.index.rules
        loose = (t for t in table.state.tokens if not t.figure and rules[t.rule].loose)
        things: list[Figure | Token] = [*(f for f in table.figures() if not fixed(table, f)), *loose]
        return [
            thing
            for thing in things
            if self.nearest + EPSILON < (gap := table.gap(reach.origin, thing)) <= reach.inches + EPSILON
            and _room(table, use.figure, thing, gap) == gap
        ]

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.automatic = True

    def roll_attack(self, table: Table, attack: Attack) -> None:
        user, token = attack.attacker, attack.target
        if not isinstance(token, Token):
            super().roll_attack(table, attack)
            return
        start, pull = token.at, self._pull(table, user, token)
        pull = _room(table, user, token, pull)
        token.at = rounded(toward(start, bearing(start, user.at), pull))
        text = f"{table.name(token)} is sucked {inches(pull)} to {written(token.at)}."
        table.log(TokenEvent(text, target=token.id, path=[start, token.at]))

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        user = attack.attacker
        pull = Knockback(figure, self._pull(table, user, figure), bearing(figure.at, user.at), user)
        travel(table, knockback_path(table, pull)[0], "is sucked", Shift.PUSHED)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        """What it gains is a close combat phase that it would not have had."""
        user = attack.attacker
        arrives = sum(table.gap(user, figure) - value <= self.nearest for value in D10) / len(D10)
        return arrives * attacks_left(table, user) * blow_cost(table, user, figure)

    def _pull(self, table: Table, user: Figure, thing: Figure | Token) -> float:
        rolled = roll(table, user, Roll.DISTANCE, f"for how far {table.name(thing)} is sucked")
        most = max(0.0, table.gap(user, thing) - self.nearest)
        end = Circle(rounded(toward(thing.at, bearing(thing.at, user.at), most)), thing.radius)
        return min(rolled, most if table.within(end, user, self.nearest) else most + GRAIN)


def _room(table: Table, user: Figure, thing: Figure | Token, wanted: float) -> float:
    """How many of `wanted` inches a thing can come straight toward `user`."""
    end = toward(thing.at, bearing(thing.at, user.at), wanted)
    girth = max(GRAIN, thing.radius - GRAIN)
    # A stand-in of the thing's size on the user's side meets every barrier, even one that the user made.
    walls = placement_map(table, replace(user, radius=thing.radius)).walls
    shares = (
        wall.shape.contact(thing.at, end, girth)
        for wall in walls
        if wall.solid is Solid.BARRIER
        or (wall.id != user.id and wall.shape.distance(thing.at) >= girth)  # not what it stands on
    )
    share = min((share for share in shares if share is not None), default=None)
    return wanted if share is None else max(0.0, wanted * share - 3 * GRAIN)
