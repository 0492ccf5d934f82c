"""Enhancements that fill a monster's pool of atomic power."""

from collections.abc import Iterable, Sequence

from monstertable.rampage.enhancements.common import POWER, over_the_table
from monstertable.rampage.rules import (
    D10,
    EPSILON,
    HOUSE,
    STATED,
    TURN_PHASES,
    Action,
    Amount,
    AttackAction,
    Category,
    Effect,
    Encounter,
    EnergyEvent,
    Figure,
    Hit,
    Input,
    Mark,
    Memo,
    Phase,
    Point,
    Price,
    Roll,
    Table,
    Targets,
    Token,
    TokenEvent,
    Trip,
    Use,
    atomic,
    declare,
    offered,
    roll,
    rounded,
    toward,
    unaffordable,
    wound,
    written,
)


@atomic("Absorb Energy", points=40, energy=1, source=STATED)
class AbsorbEnergy(Action):
    """When an atomic attack that was aimed at it hits, it may add the energy spent on that attack to its own
    pool. The attack still does all that it would."""

    rulings = (
        "It is used after the hit and before absorbing wounds, once for each attack. The pool's limit holds.",
        "It does not work against an area, or a spray that was aimed at something else.",
    )
    triggers, answers_reactions = (Hit,), True

    def applies(self, table: Table, use: Use) -> bool:
        attack = _hit_by(use)
        aimed = (
            use.figure in attack.targets
            and isinstance(attack.action, AttackAction)
            and not attack.action.is_area
        )
        return aimed and attack.paid > 0 and not attack.answered_by(self, use.figure)

    def resolve(self, table: Table, use: Use) -> None:
        attack = _hit_by(use)
        _gain(table, use.figure, min(attack.paid, _room(table, use.figure)))

    def worth(self, table: Table, use: Use) -> float:
        return POWER * min(_hit_by(use).paid - self.energy, _room(table, use.figure))


class Crystal(Memo, tag="crystal"):
    grew_in: int = 0  # a round


@atomic("Energy Reserve", points=40, energy=1, source=STATED)
class EnergyReserve(Action):
    """In place of its move it grows crystals, for {energy} energy each, to draw on from its next turn. Each
    appears 1d10" away in a random direction, and is lost if its centre is on a building, treacherous terrain
    or a figure. A crystal is destroyed by a wound, or when any figure walks over it."""

    rulings = ("A crystal whose centre is on blocking terrain or off the table is lost too.",)
    sources = {"width": HOUSE}
    width = 1.0
    phases, ends_phase, fragile, status = (Phase.MOVEMENT,), True, True, "Crystal"

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        most = max(table.settings.power_limit, table.monster(use.figure).power)
        return (Amount("count", "Crystals", range(1, most + 1)),)

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(self.energy * use.number("count", 1))

    def resolve(self, table: Table, use: Use) -> None:
        figure = use.figure
        for _ in range(use.number("count", 1)):
            gap = roll(table, figure, Roll.DISTANCE, "for how far away a crystal grows")
            way = roll(table, figure, Roll.DIRECTION, "for where it grows")
            at = rounded(toward(figure.at, way, figure.radius + gap + self.width / 2))
            if reason := self._barren(table, figure, at):
                table.log(TokenEvent(f"The crystal at {written(at)} is lost: it is {reason}."))
            else:
                crystal = table.add_token(self.slug, at, self.width / 2, figure)
                crystal.memo = Crystal(table.state.round)
                table.log(TokenEvent(f"{table.name(crystal)} grows at {written(at)}.", target=crystal.id))

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("range", use.figure.at, use.figure.radius + D10[-1] + self.width)]

    def worth(self, table: Table, use: Use) -> float:
        rules = table.index.rules
        if not any(rules[e.rule].atomic and e.rule != self.slug for e in table.enhancements(use.figure)):
            return 0.0
        at_hand = DrawEnergy.range / len(D10)
        return POWER * DrawEnergy.gain * at_hand * use.number("count", 1)

    def list_path_encounters(self, table: Table, effect: Effect, trip: Trip) -> Iterable[Encounter]:
        assert isinstance(effect, Token)
        figure = trip.figure
        distance = trip.first_within(table.shape(effect), figure.radius + EPSILON)
        if distance is not None and trip.profile.treads and not trip.profile.forced:
            worth = POWER if table.opposed(figure, table.figure(effect.source)) else -POWER
            yield Encounter(distance, "Crystal: it is crushed", lambda: _crush(table, effect, figure), worth)

    def _barren(self, table: Table, grower: Figure, at: Point) -> str | None:
        """Why a crystal cannot grow here."""
        if not over_the_table(table, at):
            return "off the table"
        ground = table.ground
        names = [figure.name for figure in table.figures() if not table.shape(figure).distance(at)]
        names += [obstacle.name for obstacle in ground.obstacles if not obstacle.shape.distance(at)]
        names += [f"the {p.terrain.name.lower()}" for p in ground.under(at) if p.terrain.treacherous]
        return f"on {names[0]}" if names else None


@declare(Category.ACTION, "Draw Energy", STATED)
class DrawEnergy(Action):
    """In its turn, a monster may use up crystals of its own within {range}", for {gain} atomic power each.
    This may take its pool over the limit, but then it suffers {wounds} wound, which cannot be absorbed."""

    rulings = (
        "A crystal can be used in any turn after the one in which it grew, and this uses up no phase.",
        "Each drawing that leaves the pool over the limit wounds once. With no crystal named, all are drawn.",
    )
    range, gain, wounds = 3, 2, 1
    phases, granted_by = TURN_PHASES, EnergyReserve.slug

    def applies(self, table: Table, use: Use) -> bool:
        return bool(self._at_hand(table, use.figure))

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        crystals = self._at_hand(table, use.figure)
        return (Targets((Token,), least=0, most=len(crystals), among=tuple(crystals)),)

    def refusal(self, table: Table, use: Use) -> str | None:
        for target in use.targets:
            if target not in self._at_hand(table, use.figure):
                return f'{table.name(target)} is not a ripe crystal of its own within {self.range}".'
        return None

    def matters(self, table: Table, use: Use) -> bool:
        """Before its move, once after it, and when it runs short in close combat."""
        phase = table.state.phase
        if phase is Phase.CLOSE:
            attacks = (offer for offer in offered(table, use.figure, phase) if offer.action.offensive)
            return any(unaffordable(table, offer) for offer in attacks)
        return phase in (Phase.MOVEMENT, Phase.RANGED)

    def resolve(self, table: Table, use: Use) -> None:
        crystals = self._drawn(table, use)
        for crystal in crystals:
            table.end(crystal)
        _gain(table, use.figure, self.gain * len(crystals))
        if table.monster(use.figure).power > table.settings.power_limit:
            wound(table, use.figure, self.wounds, None, "too much atomic power", absorbable=False)

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("range", use.figure.at, use.figure.radius + self.range)]

    def worth(self, table: Table, use: Use) -> float:
        gain = self.gain * len(self._drawn(table, use))
        return POWER * gain if gain <= _room(table, use.figure) else -self.wounds

    def _drawn(self, table: Table, use: Use) -> list[Token]:
        return [each for each in self._at_hand(table, use.figure) if each in use.targets or not use.targets]

    def _at_hand(self, table: Table, figure: Figure) -> list[Token]:
        return [
            token
            for token in table.tokens(EnergyReserve.slug)
            if table.figure(token.source).monster == figure.monster
            and token.recall(Crystal).grew_in < table.state.round
            and table.within(figure, token, self.range)
        ]


def _hit_by(use: Use) -> Use:
    assert isinstance(use.trigger, Hit)
    return use.trigger.attack.use


def _room(table: Table, figure: Figure) -> int:
    return max(0, table.settings.power_limit - table.monster(figure).power)


def _gain(table: Table, figure: Figure, energy: int) -> None:
    monster = table.monster(figure)
    monster.power += energy
    text = f"{figure.name} gains {energy} atomic power, and has {monster.power}."
    table.log(EnergyEvent(text, figure=figure.id, energy=energy))


def _crush(table: Table, crystal: Token, figure: Figure) -> None:
    if table.present(crystal):
        table.log(
            TokenEvent(f"{figure.name} crushes {table.name(crystal)}.", figure=figure.id, target=crystal.id)
        )
        table.end(crystal)
