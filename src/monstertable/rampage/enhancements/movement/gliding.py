"""Springing into the air and gliding down."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from monstertable.engine.errors import IllegalMove
from monstertable.rampage.rules import (
    STATED,
    Category,
    Effect,
    Figure,
    Height,
    Input,
    Monster,
    Move,
    MoveAid,
    MoveProfile,
    Path,
    Phase,
    Points,
    Roll,
    Rule,
    Stat,
    Table,
    Trip,
    Until,
    Use,
    declare,
    miscount,
    perform,
    physical,
    roll,
)


@dataclass(frozen=True)
class Heading(Points):
    """A point to make for, which may be left out."""

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        return (use,)

    def refusal(self, table: Table, use: Use) -> str | None:
        return miscount(use, len(use.points), self.least, self.most, "point")


@declare(Category.STATUS, "Glided", STATED)
class Glided(Rule):
    """It has landed from a glide, and moves no further in this round."""

    def forbid_moving(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        return f"{figure.name} has glided, and moves no further in this round."


@physical("Glide Membrane", points=10, source=STATED)
class GlideMembrane(MoveAid):
    """Once a round, in place of its move, it springs up and rolls a d10. It may then glide that many inches
    plus its Strength, over terrain and figures, and lands. It moves no further in that round."""

    rulings = (
        "The path may be chosen after the roll. Given a point first, it gets as near as the roll allows.",
        "A glide does not count as flying.",
    )
    once, once_each, lasts = Until.ROUND, True, Until.PHASE
    _typical_roll = 5

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Heading(use.figure.radius, least=0),)

    def effect_of(self, use: Use) -> Effect:
        return replace(super().effect_of(use), amount=self._typical_roll)

    def resolve(self, table: Table, use: Use) -> None:
        rolled = roll(table, use.figure, Roll.DISTANCE, "for how far it glides, before adding its Strength")
        table.attach(replace(self.effect_of(use), amount=rolled))
        glide = table.rule(Glide)
        for goal in use.points:
            with suppress(IllegalMove):  # it can get no nearer, so the path is still to be chosen
                perform(table, Path(glide).complete(table, Use(glide, use.figure, goal=goal)))

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        action = use.action
        takes_the_move = action.is_move or (action.ends_phase and not action.is_turn)
        if takes_the_move and not isinstance(action, Glide):
            return f'{use.figure.name} has sprung into the air, and can only glide, as in "glide 12,18".'
        return None

    def on_phase_end(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        table.end(effect)  # it has come down where it sprang up

    def on_ended(self, table: Table, effect: Effect) -> None:
        if table.present(figure := table.figure(effect.figure)):
            table.add(Glided.slug, figure, Until.ROUND)


@declare(Category.ACTION, "Glide", STATED)
class Glide(Move):
    """The move that follows the roll for a Glide Membrane."""

    announced, going, priority = False, "glides", -4

    def applies(self, table: Table, use: Use) -> bool:
        return table.effect(GlideMembrane.slug, use.figure) is not None

    def base_profile(self, table: Table, use: Use) -> MoveProfile:
        sprung = table.effect(GlideMembrane.slug, use.figure)
        profile = MoveProfile(
            use.figure, inches=table.stat(use.figure, Stat.STRENGTH) + (sprung.amount if sprung else 0)
        )
        profile.clear_everything(Height.LEAPING)
        return profile

    def go(self, table: Table, use: Use, trip: Trip) -> None:
        super().go(table, use, trip)
        if sprung := table.effect(GlideMembrane.slug, use.figure):
            table.end(sprung)
