"""A wall of energy round a monster."""

import math
from collections.abc import Iterable

from monstertable.rampage.rules import (
    EPSILON,
    GRAIN,
    STATED,
    Attack,
    Circle,
    Declared,
    Effect,
    Figure,
    Harm,
    Knockback,
    Memo,
    Obstacle,
    Outside,
    Phase,
    Shift,
    Solid,
    StatusEvent,
    Table,
    Type,
    Until,
    Use,
    Widening,
    atomic,
    shot_cost,
    yet_to_act,
)


class Dome(Memo, tag="dome"):
    """Figures on both sides may touch the rim, so their places alone would not tell them apart."""

    inside: dict[str, bool] = {}  # by figure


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
        "It stays where it was raised, and also falls if its maker is carried or teleported out of it.",
    )
    range = 6
    type, lasts, everywhere, follows_move = Type.SPECIAL, Until.ROUND, True, True

    def most_steps(self, table: Table, use: Use) -> int:
        return 2

    def resolve(self, table: Table, use: Use) -> None:
        maker = use.figure
        if table.present(maker):
            dome = self.effect_of(use)
            dome.at, dome.radius = maker.at, maker.radius + dome.radius  # whatever becomes of that base
            dome.memo = Dome({figure.id: _inside(dome, figure) for figure in table.figures()})
            table.attach(dome)

    def worth(self, table: Table, use: Use) -> float:
        trigger = use.trigger
        if isinstance(trigger, Declared) and not table.within(
            use.figure, trigger.use.figure, self.radius_of(use)
        ):
            figure, attacker = use.figure, trigger.use.figure
            shut_in = figure in yet_to_act(table, Phase.RANGED)  # it gives up its own turn at that enemy
            return trigger.threat(table, figure) - shut_in * shot_cost(table, figure, attacker)
        return 0.0

    def forbid_moving(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        return (
            f"{figure.name} cannot move while its {self.name} stands." if figure.id == effect.figure else None
        )

    def list_barriers(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Obstacle]:
        if effect.at and figure is not table.figure(effect.figure):
            inside = _inside(effect, figure)
            shape = (
                Outside(effect.at, effect.radius + 2 * figure.radius)
                if inside
                else Circle(effect.at, effect.radius)
            )
            yield Obstacle(shape, Solid.BARRIER, f"the {self.name}")

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if isinstance(attack.target, Figure) and _parts(effect, attack.attacker, attack.target):
            attack.refusal = f"The {self.name} is between {attack.attacker.name} and {attack.target.name}."

    def modify_harm(self, table: Table, effect: Effect, harm: Harm) -> None:
        if harm.by and isinstance(harm.target, Figure) and _parts(effect, harm.by, harm.target):
            harm.wounds = 0

    def modify_knockback(self, table: Table, effect: Effect, knockback: Knockback) -> None:
        if knockback.by and _parts(effect, knockback.by, knockback.figure):
            knockback.vetoed = knockback.harmless = True

    def on_wounded(self, table: Table, effect: Effect, harm: Harm) -> None:
        if harm.target.id == effect.figure:
            table.end(effect)

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        inside = effect.edit(Dome).inside
        if figure.id == effect.figure:
            knocked = how in (Shift.KNOCKED_BACK, Shift.KNOCKED_DOWN, Shift.REMOVED)
            if knocked or not _within_rim(effect, figure, EPSILON):
                table.end(effect)
        elif how is Shift.REMOVED:
            inside.pop(figure.id, None)
        else:
            inside.setdefault(figure.id, _within_rim(effect, figure, -GRAIN))

    def on_ended(self, table: Table, effect: Effect) -> None:
        maker = table.figure(effect.figure)
        table.log(StatusEvent(f"The {self.name} of {maker.name} falls.", figure=maker.id, rule=self.slug))


def walled_off(table: Table, one: Figure, other: Figure) -> bool:
    """Whether a dome has one of them inside it and the other outside."""
    return any(e.rule == EnergyDome.slug and _parts(e, one, other) for e in table.state.effects)


def _inside(dome: Effect, figure: Figure) -> bool:
    """A figure that has yet to be put on the table goes by the place that it comes from."""
    known = dome.recall(Dome).inside.get(figure.id)
    return _within_rim(dome, figure, EPSILON) if known is None else known


def _within_rim(dome: Effect, figure: Figure, margin: float) -> bool:
    assert dome.at
    return math.dist(figure.at, dome.at) - figure.radius <= dome.radius + margin


def _parts(dome: Effect, one: Figure, other: Figure) -> bool:
    return _inside(dome, one) != _inside(dome, other)
