"""Bubbles that drift about, and deafen whoever is near when they pop."""

from collections.abc import Iterable, Sequence

from monstertable.rampage.enhancements.common import over_the_table
from monstertable.rampage.rules import (
    EPSILON,
    HOUSE,
    STATED,
    Attack,
    Building,
    Category,
    Circle,
    Effect,
    Encounter,
    Figure,
    Height,
    Input,
    Mark,
    Monster,
    Points,
    Price,
    RangedAttack,
    Reach,
    Roll,
    Rule,
    Shift,
    Table,
    Target,
    Token,
    TokenEvent,
    Trip,
    Until,
    Use,
    atomic,
    between,
    chance_of,
    declare,
    give_status,
    harm_value,
    inches,
    roll,
    rounded,
    toward,
    written,
)

_DRIFTS = range(30, 360, 60)
BURST = 0.6  # what it costs to be near a bubble that pops


@declare(Category.STATUS, "Deafened", STATED)
class Deafened(Rule):
    """A Noise Bubble popped near it: +{modifier} to the target number of its attacks until the round ends."""

    modifier = 1

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attack.modify(self.modifier, self.name)


@atomic("Noise Bubble", points=30, energy=3, source=STATED)
class NoiseBubble(RangedAttack):
    """As its ranged attack it blows bubbles within {range}", for {energy} energy each. They drift {drift}" at
    random as each of its turns starts. One that touches a figure, a building or blocking terrain pops: it
    attacks every figure and building within {burst}" for {wounds} wound, and deafens those figures. One wound
    destroys a bubble."""

    rulings = (
        'A bubble is placed at least 1" from every other figure, building and piece of blocking terrain.',
        "A pop is an unmodified ranged attack on each target, its maker too. Even a miss deafens.",
        "A bubble that is destroyed, or drifts off the table, does not pop.",
        "A figure that is not underground pops one by touching it.",
        "Bubbles stop drifting once their maker is destroyed.",
    )
    sources = {"width": HOUSE}
    range, drift, burst, clearance, wounds, width = 6, 6, 3, 1, 1, 1.0
    is_area, fragile, kinds = True, True, (Figure, Building)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Points(self.width / 2, self._blown(table, use), most=10),)

    def refusal(self, table: Table, use: Use) -> str | None:
        things = [(table.shape(f), f.name) for f in table.figures() if f is not use.figure]
        things += [(obstacle.shape, obstacle.name) for obstacle in table.ground.obstacles]
        for point in use.points:
            for shape, name in things:
                if shape.distance(point) - self.width / 2 < self.clearance - EPSILON:
                    return f"{written(point)} is less than {inches(self.clearance)} from {name}."
        return None

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(self.energy * max(1, len(use.points)))

    def victims_of(self, table: Table, use: Use) -> list[Target]:
        return []  # until a bubble pops

    def resolve(self, table: Table, use: Use) -> None:
        for point in use.points:
            bubble = table.add_token(self.slug, point, self.width / 2, use.figure)
            table.log(TokenEvent(f"{table.name(bubble)} floats at {written(point)}.", target=bubble.id))

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        yield Mark("range", use.figure.at, use.figure.radius + self._blown(table, use))
        yield from (Mark("area", point, self.width / 2 + self.burst) for point in use.points)

    def worth(self, table: Table, use: Use) -> float:
        """By what each bubble would pop beside, over a few of the ways that it may drift."""
        if table.state.round >= table.last_round():
            return 0.0
        worth = 0.0
        for point in use.points:
            around = Circle(point, self.width / 2)
            near = [
                t
                for t in table.targets_within(around, self.drift + self.burst, buildings=True)
                if isinstance(t, Figure | Building)
            ]
            shapes = [(table.shape(each), self._pop_value(table, use.figure, each)) for each in near]
            for way in _DRIFTS:
                end = toward(point, way, self.drift)
                shares = [
                    s for shape, _ in shapes if (s := shape.contact(point, end, around.radius)) is not None
                ]
                if shares:
                    at, burst = between(point, end, min(shares)), self.burst + around.radius
                    worth += sum(value for shape, value in shapes if shape.distance(at) <= burst) / len(
                        _DRIFTS
                    )
        return worth

    def _pop_value(self, table: Table, maker: Figure, target: Figure | Building) -> float:
        if isinstance(target, Building):
            return chance_of(table, table.settings.ranged_building_target) * harm_value(
                table, maker, target, self.wounds
            )
        stays = 0.5  # it will have had a turn by then
        return (
            stays
            * chance_of(table, table.settings.ranged_target)
            * harm_value(table, maker, target, self.wounds)
        )

    def reach_of(self, table: Table, use: Use) -> Reach:
        """How far it blows a bubble or, given the bubble, the pop, which no rule of range changes."""
        if not use.points:
            return super().reach_of(table, use)
        return Reach(Circle(use.points[0], self.width / 2), self.burst)

    def prepare(self, table: Table, attack: Attack) -> None:
        settings = table.settings
        on_figure = isinstance(attack.target, Figure)
        attack.unmodified = settings.ranged_target if on_figure else settings.ranged_building_target

    def on_turn_start(self, table: Table, effect: Effect, monster: Monster) -> None:
        assert isinstance(effect, Token)
        maker, name = table.figure(effect.source), table.name(effect)
        if maker.monster != monster.index:
            return
        self._drift(table, effect, roll(table, maker, Roll.DIRECTION, f"for the drift of {name}"))

    def list_path_encounters(self, table: Table, effect: Effect, trip: Trip) -> Iterable[Encounter]:
        assert isinstance(effect, Token)
        distance = trip.first_within(table.shape(effect), trip.figure.radius + EPSILON)
        if distance is not None and trip.profile.height is not Height.UNDERGROUND:
            yield Encounter(distance, f"{self.name}: it pops", lambda: self._pop(table, effect), -BURST)

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        assert isinstance(effect, Token)
        if table.present(figure) and table.within(figure, effect, 0):
            self._pop(table, effect)

    def _blown(self, table: Table, use: Use) -> float:
        return self.reach_of(table, Use(self, use.figure, use.owned)).inches

    def _drift(self, table: Table, bubble: Token, direction: float) -> None:
        start, name = bubble.at, table.name(bubble)
        end = toward(start, direction, self.drift)
        shapes = [*map(table.shape, table.figures()), *(each.shape for each in table.ground.obstacles)]
        shares = [
            share for shape in shapes if (share := shape.contact(start, end, bubble.radius)) is not None
        ]
        bubble.at = rounded(between(start, end, min(shares, default=1)))
        if not over_the_table(table, bubble.at):
            table.log(TokenEvent(f"{name} drifts off the table.", target=bubble.id))
            table.end(bubble)
            return
        table.log(TokenEvent(f"{name} drifts to {written(bubble.at)}.", target=bubble.id))
        if shares:
            self._pop(table, bubble)

    def _pop(self, table: Table, bubble: Token) -> None:
        if not table.present(bubble):
            return
        marks = [Mark("area", bubble.at, bubble.radius + self.burst)]
        table.log(TokenEvent(f"{table.name(bubble)} pops.", target=bubble.id, marks=marks))
        table.end(bubble)
        use = Use(self, table.figure(bubble.source), points=(bubble.at,))
        near = [
            t for t in table.targets() if isinstance(t, self.kinds) and table.within(bubble, t, self.burst)
        ]
        for target in near:
            attack = self.aim(table, use, target, incidental=True)
            if attack.refusal is None:
                self.roll_attack(table, attack)
                if isinstance(target, Figure) and table.present(target) and not attack.cancelled:
                    give_status(table, Deafened.slug, target, Until.ROUND)
