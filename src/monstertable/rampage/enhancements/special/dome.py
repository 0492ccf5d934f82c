"""A wall of energy round a monster."""

from collections.abc import Iterable

from monstertable.rampage.basics import is_held
from monstertable.rampage.rules import (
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
    Shift,
    Solid,
    StatusEvent,
    Table,
    Type,
    Until,
    Use,
    Widening,
    atomic,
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
        "It also falls if its maker is carried off or teleported.",
    )
    range = 6
    type, lasts, everywhere = Type.SPECIAL, Until.ROUND, True

    def most_steps(self, table: Table, use: Use) -> int:
        return 2

    def resolve(self, table: Table, use: Use) -> None:
        if table.present(use.figure):
            dome = self.effect_of(use)
            dome.memo = Dome({f.id: table.within(use.figure, f, dome.radius) for f in table.state.figures})
            table.attach(dome)

    def worth(self, table: Table, use: Use) -> float:
        trigger = use.trigger
        if isinstance(trigger, Declared) and not table.within(
            use.figure, trigger.use.figure, self.radius_of(use)
        ):
            return trigger.threat(table, use.figure)
        return 0.0

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        if use.figure.id == effect.figure and use.action.is_move:
            return f"{use.figure.name} cannot move while its {self.name} stands."
        return None

    def list_barriers(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Obstacle]:
        maker = table.figure(effect.figure)
        if figure is not maker:
            rim = maker.radius + effect.radius
            shape = (
                Outside(maker.at, rim + 2 * figure.radius)
                if _inside(effect, figure)
                else Circle(maker.at, rim)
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
        if figure.id == effect.figure:
            table.end(effect)

    def on_ended(self, table: Table, effect: Effect) -> None:
        maker = table.figure(effect.figure)
        table.log(StatusEvent(f"The {self.name} of {maker.name} falls.", figure=maker.id, rule=self.slug))


def walled_off(table: Table, one: Figure, other: Figure) -> bool:
    """Whether a dome has one of them inside it and the other outside."""
    return any(e.rule == EnergyDome.slug and _parts(e, one, other) for e in table.state.effects)


def rooted(table: Table, figure: Figure) -> bool:
    """Whether a figure that is made to move by its own legs has to stay where it is."""
    return is_held(table, figure) or table.effect(EnergyDome.slug, figure) is not None


def _inside(dome: Effect, figure: Figure) -> bool:
    """A figure that is newer than the dome is on the side of its monster's first figure."""
    inside = dome.recall(Dome).inside
    return inside.get(figure.id, inside[f"m{figure.monster}"])


def _parts(dome: Effect, one: Figure, other: Figure) -> bool:
    return _inside(dome, one) != _inside(dome, other)
