"""Leaping Muscles, and the maneuver that comes with them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from monstertable.rampage.rules import (
    ANYTHING,
    HOUSE,
    LINES,
    STATED,
    Action,
    Attack,
    Building,
    Category,
    Circle,
    Cover,
    Effect,
    Figure,
    Height,
    Input,
    Move,
    MoveProfile,
    Phase,
    RangedAttack,
    Reach,
    Shape,
    Stat,
    Table,
    Target,
    Targets,
    Type,
    Until,
    Use,
    bearing,
    between,
    blocked_lines,
    declare,
    heading,
    legal_uses,
    offered,
    physical,
    sees,
)


@physical("Leaping Muscles", points=15, source=HOUSE)
class LeapingMuscles(Move):
    """Instead of moving, it may leap {per_strength}" for each point of Strength, over anything. It may also
    make a Leaping Blast."""

    rulings = ("A leap is straight, and does not count as flying.",)
    per_strength = 2.0
    going = "leaps"

    def base_profile(self, table: Table, use: Use) -> MoveProfile:
        profile = MoveProfile(
            use.figure, inches=self.per_strength * table.stat(use.figure, Stat.STRENGTH), straight=True
        )
        profile.clear_everything(Height.LEAPING)
        return profile


class _Shot(NamedTuple):
    worth: float
    attacks: list[Attack]
    facing: float


@declare(Category.MANEUVER, "Leaping Blast", STATED)
class LeapingBlast(Action):
    """Instead of moving, a monster with Leaping Muscles jumps up to fire at a target that a single piece of
    terrain hides. The ranged attack is at +{modifier} to the target number, and may not have an area."""

    rulings = (
        "The leap names the target. The weapon is chosen next, and is the turn's ranged attack.",
        "It lands where it stood, facing the target, or away from it for a weapon that fires backwards.",
        "A spray comes down beyond the piece. A target that gets behind more than one piece is out of sight.",
    )
    modifier = 1
    type, phases, granted_by = Type.MOVEMENT, (Phase.MOVEMENT,), LeapingMuscles.slug
    ends_phase = is_move = offensive = True
    priority = -1  # before anything else that hides the target
    _spray_tip = 0.02  # a source that touches the piece, which therefore does not stop the spray

    def unavailable(self, table: Table, use: Use) -> str | None:
        if Phase.RANGED in use.figure.done:
            return f"{use.figure.name} has no ranged attack left in this turn."
        return f"{use.figure.name} is prone." if use.figure.prone else None

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Targets(ANYTHING),)

    def refusal(self, table: Table, use: Use) -> str | None:
        name = table.name(use.targets[0])
        if self._sole_screen(table, use.figure, use.targets[0]) is None:
            return f"{self.name} needs a target hidden by one piece of terrain, and {name} is not."
        return (
            None if self._shots(table, use) else f"{use.figure.name} has no ranged attack to make on {name}."
        )

    def attacks_of(self, table: Table, use: Use) -> list[Attack]:
        return max(self._shots(table, use), key=lambda shot: shot.worth).attacks

    def worth(self, table: Table, use: Use) -> float:
        """What it gains over the shot that it could make without leaping."""
        offers = (
            each for each in offered(table, use.figure, Phase.RANGED) if isinstance(each.action, RangedAttack)
        )
        plain = (shot.action.worth(table, shot) for offer in offers for shot in legal_uses(table, offer))
        return max(shot.worth for shot in self._shots(table, use)) - max(plain, default=0.0)

    def resolve(self, table: Table, use: Use) -> None:
        use.figure.facing = max(self._shots(table, use), key=lambda shot: shot.worth).facing
        table.attach(self._leap(use))

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        if isinstance(use.action, RangedAttack) and use.action.is_area:
            return f"{self.name} cannot be made with an area attack."
        return None

    def modify_reach(self, table: Table, effect: Effect, use: Use, reach: Reach) -> None:
        sprays = isinstance(use.action, RangedAttack) and use.action.is_spray
        if sprays and use.targets and (screen := self._sole_screen(table, use.figure, use.targets[0])):
            start, end = reach.origin.at, table.spot(use.targets[0], reach.origin.at)
            for _, share in screen.spans(start, end)[-1:]:
                tip = Circle(between(start, end, share), self._spray_tip)
                reach.inches += reach.origin.radius - tip.radius - math.dist(start, tip.at)
                reach.origin = tip

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if not isinstance(attack.use.action, RangedAttack):
            return
        attack.modify(self.modifier, self.name)
        if any(target.id != effect.choice for target in attack.use.targets):
            attack.refusal = f"{attack.attacker.name} leapt to fire at {effect.choice}, and at nothing else."
        elif (
            attack.target.id == effect.choice
            and attack.cover is Cover.UNSEEN
            and self._sole_screen(table, attack.attacker, attack.target)
        ):
            overgrown = isinstance(attack.target, Figure) and self._overgrown(table, attack.target)
            attack.cover = Cover.HALF if overgrown else Cover.NONE

    def _overgrown(self, table: Table, figure: Figure) -> bool:
        return any(patch.terrain.covers for patch in table.ground.under(figure.at))

    def _leap(self, use: Use) -> Effect:
        return Effect(self.slug, use.figure.id, until=Until.TURN, choice=use.targets[0].id)

    def _shots(self, table: Table, use: Use) -> list[_Shot]:
        """Each way of firing after this leap."""
        figure, found = use.figure, []
        way = bearing(figure.at, table.spot(use.targets[0], figure.at))
        for facing in (heading(way), heading(way + 180)):
            with table.suppose(figure, facing=facing, effect=self._leap(use)):
                offers = [
                    b for b in offered(table, figure, Phase.RANGED) if isinstance(b.action, RangedAttack)
                ]
                shots = (shot for offer in offers for shot in legal_uses(table, offer) if shot.targets)
                found += [
                    _Shot(s.action.worth(table, s), s.action.attacks_of(table, s), facing) for s in shots
                ]
        return found

    def _sole_screen(self, table: Table, figure: Figure, target: Target) -> Shape | None:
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
