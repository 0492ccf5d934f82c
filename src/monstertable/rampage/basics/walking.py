"""Walking, running, turning and standing up."""

from __future__ import annotations

from collections.abc import Sequence

from monstertable.rampage.rules import (
    INFERRED,
    Action,
    Category,
    FaceEvent,
    Facing,
    Input,
    Move,
    MoveProfile,
    Phase,
    Table,
    Use,
    darts,
    declare,
    flies,
    stand,
)


@declare(Category.ACTION, "Walk", INFERRED)
class Walk(Move):
    """Move along any path of straight legs, and then face any way. Buildings, blocking terrain and other
    figures cannot be crossed. A prone figure spends part of the move standing up."""

    rulings: tuple[str, ...] = ("With no facing given, the figure faces the way that it was going.",)
    announced, going, priority = False, "walks", -3

    def applies(self, table: Table, use: Use) -> bool:
        return not flies(table, use.figure)


@declare(Category.ACTION, "Run", INFERRED)
class Run(Move):
    """Move farther than a walk, but make no ranged attack this turn."""

    announced, going, priority = False, "runs", -2

    def applies(self, table: Table, use: Use) -> bool:
        return not darts(table, use.figure)

    def base_profile(self, table: Table, use: Use) -> MoveProfile:
        return MoveProfile(use.figure, pace=table.settings.run_per_distance, running=True)


@declare(Category.ACTION, "Face", INFERRED)
class Face(Action):
    """Stay on the spot and turn. A prone figure stays prone."""

    phases = (Phase.MOVEMENT,)
    ends_phase = is_turn = True
    announced, priority = False, -1

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Facing(required=True),)

    def resolve(self, table: Table, use: Use) -> None:
        figure = use.figure
        if use.facing is not None and use.facing != figure.facing:
            figure.facing = use.facing
            table.log(FaceEvent(f"{figure.name} turns to face {figure.facing:g}°.", figure=figure.id))


@declare(Category.ACTION, "Stand", INFERRED)
class Stand(Face):
    """Get up without going anywhere, and face any way."""

    stands_up = True

    def applies(self, table: Table, use: Use) -> bool:
        return use.figure.prone

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Facing(),)

    def resolve(self, table: Table, use: Use) -> None:
        stand(table, use.figure)
        super().resolve(table, use)
