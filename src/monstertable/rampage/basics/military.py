"""Military forces in play: each unit moves or fires."""

from __future__ import annotations

from monstertable.rampage.rules import (
    HOUSE,
    Arc,
    Attack,
    Category,
    Circle,
    Effect,
    Figure,
    MoveProfile,
    Phase,
    RangedAttack,
    Reach,
    Rule,
    Table,
    Task,
    UnitKind,
    Use,
    declare,
    finish_phase,
)

from .deployment import Deploy
from .flight import Fly
from .swarms import spare_fellows
from .walking import Walk


def kind_of(table: Table, figure: Figure) -> UnitKind:
    kind = table.battle.ruleset.declarations[figure.unit]
    assert isinstance(kind, UnitKind)
    return kind


@declare(Category.ACTION, "Open Fire", HOUSE)
class OpenFire(RangedAttack):
    """A military unit that has not moved this turn may shoot at anything that it sees within its range,
    except its own force."""

    aliases, once = ("Attack",), None

    @property
    def verb(self) -> str:
        return "fire"

    def applies(self, table: Table, use: Use) -> bool:
        return bool(use.figure.unit)

    def unavailable(self, table: Table, use: Use) -> str | None:
        return f"{use.figure.name} has moved, and has only one command a turn." if use.figure.ran else None

    def commit(self, table: Table, use: Use) -> None:
        super().commit(table, use)
        finish_phase(use.figure, Phase.RANGED)  # however many attacks a monster has

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(Circle(use.figure.at, use.figure.radius), kind_of(table, use.figure).range)

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.wounds = kind_of(table, attack.attacker).wounds
        attack.damage_type = attack.attacker.damage_type
        spare_fellows(attack)


@declare(Category.CORE, "Military Forces", HOUSE)
class MilitaryForces(Rule):
    """A seat may spend its points on tanks, artillery, jets and emplacements instead of a monster. The force
    rolls once for initiative. In its turn each unit has one command: it moves, or it fires. A unit has no
    facing."""

    rulings = (
        "A unit has no atomic power, Strength, tonnage or natural attacks, and counts as normal in size.",
        "A unit cannot run and is never knocked down. To stay still in the movement phase keeps its command.",
        "The score for destroying a force goes to whoever destroys its last unit.",
    )
    priority = 11
    settings = ("unit_base_width", "unit_wounds", "unit_dexterity", "unit_toughness")

    def modify_agenda(self, table: Table, effect: Effect, agenda: list[Task]) -> None:
        designs = table.battle.designs
        agenda[:] = [task for task in agenda if task.name != "power" or not designs[task.monster].units]

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        figure, action = use.figure, use.action
        if not figure.unit or action.is_free:
            return None
        if action.is_move and figure.shots_fired:
            return f"{figure.name} has fired, and has only one command a turn."
        if type(action) in (Deploy, Walk, Fly, OpenFire):
            return None
        return f"{figure.name} is a military unit, and can only move or fire."

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        if not profile.figure.unit or profile.forced or profile.running:
            return
        kind = kind_of(table, profile.figure)
        profile.inches, profile.running = kind.move, True  # like a run, its move costs it the turn's shot
        if kind.flies and not profile.earthbound:
            profile.take_off()

    def modify_arc(self, table: Table, effect: Effect, figure: Figure, arc: Arc) -> Arc:
        return Arc.FRONT if figure.unit else arc

    def forbid_knockdown(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        return f"{figure.name} is a military unit." if figure.unit else None

    def forbid_displacement(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        return (
            f"{figure.name} is fixed in place." if figure.unit and not kind_of(table, figure).move else None
        )

    def forbid_moving(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        return self.forbid_displacement(table, effect, figure)

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        target = attack.target
        if attack.natural and isinstance(target, Figure) and target.unit:
            attack.unmodified = kind_of(table, target).close_target or attack.unmodified
