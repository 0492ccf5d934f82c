"""Becoming no bigger than a person."""

from msgspec.structs import replace

from monstertable.rampage.rules import (
    GRAIN,
    HOUSE,
    STATED,
    TURN_PHASES,
    Attack,
    Defence,
    Effect,
    Memo,
    MoveAid,
    MoveProfile,
    Shift,
    Solid,
    StatusEvent,
    Table,
    Type,
    Until,
    Use,
    atomic,
    settle,
    shifted,
)


class Shrunken(Memo, tag="shrunken"):
    radius: float = 0.0  # of the base that it grows back to


@atomic("Shrink", points=25, energy=4, source=STATED)
class Shrink(Defence, MoveAid):
    """For the rest of the round it is no bigger than a person, on a base {width}" across. It moves through
    buildings, and attacks on it are at +{modifier} to the target number."""

    rulings = (
        "It may be used in its own phases or when it is attacked. That attack still reaches it.",
        "If it grows back inside something, it goes to the nearest clear spot.",
    )
    sources = {"width": HOUSE}
    modifier, width = 2, 0.75
    type, phases, lasts, is_move, status = Type.SPECIAL, TURN_PHASES, Until.ROUND, False, "Shrunken"

    def resolve(self, table: Table, use: Use) -> None:
        figure = use.figure
        table.attach(replace(self.effect_of(use), memo=Shrunken(figure.radius)))
        figure.radius = min(figure.radius, max(self.width / 2, 10 * GRAIN))
        table.log(
            StatusEvent(f"{figure.name} shrinks until the round ends.", figure=figure.id, rule=self.slug)
        )
        shifted(table, figure, Shift.RESIZED)  # the smaller base may slip a hold

    def on_ended(self, table: Table, effect: Effect) -> None:
        figure = table.figure(effect.figure)
        figure.radius = effect.recall(Shrunken).radius
        if table.present(figure):
            table.log(StatusEvent(f"{figure.name} grows back.", figure=figure.id))
            settle(table, figure)
            shifted(table, figure, Shift.RESIZED)

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        profile.crosses |= {Solid.BUILDING}
        profile.stops_on |= {Solid.BUILDING}

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attack.modify(self.modifier, self.name)
