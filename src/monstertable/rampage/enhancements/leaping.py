"""Leaping Muscles, and the maneuver that comes with them."""

import math
from collections.abc import Sequence

from ..field.geometry import bearing, between, heading
from ..field.shapes import Circle, Shape
from ..field.sight import LINES, blocked_lines
from ..model.battlefield import Building
from ..model.declaration import HOUSE, STATED, Category, Type, declare, physical
from ..model.state import Effect, Figure, Phase, Target, Until
from ..rules.actions import Action, Use
from ..rules.aiming import Attack, Cover, Reach, sees
from ..rules.gaits import Gait
from ..rules.inputs import ANYTHING, Input, Targets
from ..rules.movement import Move
from ..rules.questions import legal_uses, offered
from ..rules.stats import Stat
from ..rules.strikes import RangedAttack
from ..rules.table import Table


@physical("Leaping Muscles", points=15, source=HOUSE)
class LeapingMuscles(Move):
    """Instead of moving, it may leap {per_strength}" for each point of Strength, over anything. It may also
    make a Leaping Blast."""

    rulings = ("A leap is straight, and does not count as flying.",)
    per_strength = 2.0
    going = "leaps"

    def base_gait(self, table: Table, use: Use) -> Gait:
        gait = Gait(
            use.figure, inches=self.per_strength * table.stat(use.figure, Stat.STRENGTH), straight=True
        )
        gait.clear_everything()
        return gait


@declare(Category.MANEUVER, "Leaping Blast", STATED)
class LeapingBlast(Action):
    """Instead of moving, a monster with Leaping Muscles jumps up to fire at a target that a single piece of
    terrain hides. The ranged attack is at +{modifier} to the target number, and may not have an area."""

    rulings = (
        "The leap names the target. The weapon is chosen next, and is the turn's ranged attack.",
        "It lands where it stood, facing the target. A spray comes down beyond the piece.",
    )
    modifier = 1
    type, phases, granted_by = Type.MOVEMENT, (Phase.MOVEMENT,), LeapingMuscles.slug
    ends_phase = moves = offensive = True
    priority = -1  # before anything else that hides the target
    _spray_tip = 0.02  # a source that touches the piece, which therefore does not stop the spray

    def unavailable(self, table: Table, use: Use) -> str | None:
        return f"{use.figure.name} is prone." if use.figure.prone else None

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Targets(ANYTHING),)

    def refusal(self, table: Table, use: Use) -> str | None:
        name = table.name(use.targets[0])
        if _sole_screen(table, use.figure, use.targets[0]) is None:
            return f"{self.name} needs a target hidden by one piece of terrain, and {name} is not."
        return (
            None if self._shots(table, use) else f"{use.figure.name} has no ranged attack to make on {name}."
        )

    def attacks(self, table: Table, use: Use) -> list[Attack]:
        return max(self._shots(table, use), key=lambda shot: shot[0])[1]

    def worth(self, table: Table, use: Use) -> float:
        return max(worth for worth, _ in self._shots(table, use))

    def resolve(self, table: Table, use: Use) -> None:
        use.figure.facing = _way_to(table, use)
        table.state.effects.append(self._leap(use))

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        if isinstance(use.action, RangedAttack) and use.action.area:
            return f"{self.name} cannot be made with an area attack."
        return None

    def reaching(self, table: Table, me: Effect, use: Use, reach: Reach) -> None:
        sprays = isinstance(use.action, RangedAttack) and use.action.spray
        if sprays and use.targets and (screen := _sole_screen(table, use.figure, use.targets[0])):
            start, end = reach.origin.at, table.spot(use.targets[0], reach.origin.at)
            for _, share in screen.spans(start, end)[-1:]:
                tip = Circle(between(start, end, share), self._spray_tip)
                reach.inches += reach.origin.radius - tip.radius - math.dist(start, tip.at)
                reach.origin = tip

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        if not isinstance(attack.use.action, RangedAttack):
            return
        attack.modify(self.modifier, self.name)
        if any(target.id != me.choice for target in attack.use.targets):
            attack.refusal = f"{attack.attacker.name} leapt to fire at {me.choice}, and at nothing else."
        elif attack.target.id == me.choice and attack.cover is Cover.UNSEEN:
            overgrown = isinstance(attack.target, Figure) and any(
                patch.terrain.covers for patch in table.ground.under(attack.target.at)
            )
            attack.cover = Cover.HALF if overgrown else Cover.NONE

    def _leap(self, use: Use) -> Effect:
        return Effect(self.slug, use.figure.id, until=Until.TURN, choice=use.targets[0].id)

    def _shots(self, table: Table, use: Use) -> list[tuple[float, list[Attack]]]:
        """The worth and attacks of each way of firing after this leap."""
        figure, facing = use.figure, use.figure.facing
        figure.facing = _way_to(table, use)
        try:
            with table.supposing(self._leap(use)):
                blanks = [
                    b for b in offered(table, figure, Phase.RANGED) if isinstance(b.action, RangedAttack)
                ]
                shots = [shot for blank in blanks for shot in legal_uses(table, blank) if shot.targets]
                return [(shot.action.worth(table, shot), shot.action.attacks(table, shot)) for shot in shots]
        finally:
            figure.facing = facing


def _way_to(table: Table, use: Use) -> float:
    return heading(bearing(use.figure.at, table.spot(use.targets[0], use.figure.at)))


def _sole_screen(table: Table, figure: Figure, target: Target) -> Shape | None:
    """The piece that hides the target, if it does so alone and nothing else is in the way."""
    near = Circle(figure.at, figure.radius)
    far = Circle(table.spot(target, figure.at), 0 if isinstance(target, Building) else target.radius)
    own = table.shape(target)
    screens = [s for s in table.ground.screens if s is not own and blocked_lines(near, far, [s])]
    if (
        len(screens) == 1
        and not sees(table, figure, target)
        and blocked_lines(near, far, screens) == len(LINES)
    ):
        return screens[0]
    return None
