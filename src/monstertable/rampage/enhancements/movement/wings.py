"""Ways of leaving the ground."""

from monstertable.rampage.basics import Flight
from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Effect,
    Figure,
    Height,
    Monster,
    MoveAid,
    MoveProfile,
    Phase,
    Shift,
    Table,
    Until,
    Use,
    atomic,
    cannot_move,
    physical,
)


@physical("Wings", points=20, source=HOUSE)
class Wings(Flight):
    """It flies, but may not dart."""

    rulings = ("The erratum on darting leaves out plain Wings. Set darts in a rules file to let them dart.",)
    sources = {"darts": HOUSE}
    sought_as = ("flight", "fly", "flying", "flies", "flier", "flyer")
    darts = False


@physical("Wings, Double Pair", points=30, source=HOUSE)
class DoubleWings(Flight):
    """It flies, and may dart."""

    darts = True


@atomic("Propulsion", points=20, energy=2, source=HOUSE)
class Propulsion(MoveAid, Flight):
    """Used before it moves. For this turn it flies, and may dart."""

    rulings = ("Staying aloft is not moving, so a figure that cannot move may still use it.",)
    darts, is_move, once, once_each = True, False, Until.TURN, True

    def matters(self, table: Table, use: Use) -> bool:
        return cannot_move(table, use.figure) is None

    def resolve(self, table: Table, use: Use) -> None:
        super().resolve(table, use)
        use.figure.flying = not use.figure.prone


@physical("Hover Mechanism", points=30, source=STATED)
class HoverMechanism(Flight):
    """It is always flying, and passes over terrain and figures. It can be knocked back, but nothing knocks it
    down."""

    rulings = ("It cannot run or burrow, and darts only if another enhancement lets it.",)
    priority = -1

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        if profile.height is Height.UNDERGROUND:
            profile.refusal = f"{profile.figure.name} never touches the ground."
        elif profile.running and not profile.flying:
            profile.refusal = f"{profile.figure.name} hovers, and cannot run or dart."
        elif not profile.forced:
            profile.take_off()

    def forbid_knockdown(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        return f"{figure.name} hovers."

    def on_round_start(self, table: Table, effect: Effect) -> None:
        for figure in table.figures():
            if effect in table.enhancements(figure):
                figure.flying = not figure.inside

    def on_phase_start(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        self.on_round_start(table, effect)

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        figure.flying = table.present(figure) and not figure.inside


@atomic("Levitate", points=15, energy=2, source=STATED)
class Levitate(MoveAid):
    """Used before it moves. It floats over all terrain except buildings and blocking terrain, and cannot
    dart."""

    rulings = (
        "Its run would be a dart, so it may only walk. Figures still block it.",
        "It is too low to count as flying, but it steps on nothing. Climbing costs it as much as ever.",
    )
    priority, once, once_each = -1, Until.TURN, True

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        if profile.running:
            profile.refusal = f"{profile.figure.name} is levitating, and cannot run or dart."
        elif profile.treads and not profile.forced:
            profile.height = Height.FLOATING
