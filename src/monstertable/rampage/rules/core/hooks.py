"""A rule is a declaration with hooks. docs/hooks.md is generated from this file.

A hook runs once for each `Effect` of its rule that is listening, and is handed that effect:

- an owned enhancement listens for its monster's figures, if its rule is `passive`;
- a lasting effect listens for its bearer;
- either listens for everyone if its rule is `everywhere`;
- tokens, and effects with no bearer (conditions, options, the scenario), listen for everyone.

Only an `on_` hook may roll, ask or change the state. The others are pure: previews and bots call them freely.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ...field.obstacle_map import Obstacle
from ...model.battlefield import Building, Point
from ...model.checking import HOOK_PREFIXES
from ...model.declaration import Declaration
from ...model.state import Effect, Figure, Monster, Phase, Target, Task, Until
from .marks import MarkedZone
from .rolls import Roll
from .stats import Arc, Measure, Stat

if TYPE_CHECKING:
    from .action import Price, Use
    from .attack import Attack, Harm, Reach
    from .motion import Encounter, Knockback, MoveProfile, Shift, Trip
    from .table import Table


class Ending(NamedTuple):
    sides: set[int]  # several share the result
    reason: str


class Rule(Declaration):
    """Something that works by its hooks alone, such as a physical enhancement or a status."""

    _defines_hooks = True

    passive = True  # its hooks run for as long as it is owned
    everywhere = False  # they run for every figure, and not just its owner or bearer
    status = ""  # what its lasting effect or token is called on the table, if not its name
    fragile = False  # its tokens can be attacked, and one wound destroys them
    of_monster = False  # its lasting effect is the whole monster's, and outlives the figure that bears it
    is_duration = True  # its effect is a power that lasts, which a turn sequence may stretch
    loose = True  # its tokens are objects that can be dragged about

    def count_shown(self, table: Table, effect: Effect) -> int | str | None:
        """Pure. A count to show after the name of the effect."""
        return None

    # Its own effects

    def on_added(self, table: Table, effect: Effect) -> None:
        """This effect has just come into play. For that effect alone."""

    def on_ended(self, table: Table, effect: Effect) -> None:
        """This effect has just been taken away, for any reason. For that effect alone."""

    def forbid_expiry(
        self, table: Table, effect: Effect, until: Until, expiring: Effect | None
    ) -> str | None:
        """Why `expiring` outlives the time that is ending; with None, why limited uses do not come back."""
        return None

    # Statistics

    def modify_stat(self, table: Table, effect: Effect, figure: Figure, stat: Stat, value: int) -> int:
        """A statistic as it stands."""
        return value

    def modify_measure(
        self, table: Table, effect: Effect, figure: Figure, measure: Measure, value: float
    ) -> float:
        """A length or weight as it stands."""
        return value

    def modify_arc(self, table: Table, effect: Effect, figure: Figure, arc: Arc) -> Arc:
        """The facing of `figure` that something counts as being in."""
        return arc

    # Actions and dice

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        """Why the figure may not take this action at all now. It has no targets yet."""
        return None

    def modify_price(self, table: Table, effect: Effect, use: Use, price: Price) -> None:
        """What a use costs, or what pays for it."""

    def on_use_declared(self, table: Table, effect: Effect, use: Use) -> None:
        """A use is about to be paid for. If this puts its price beyond the user, the use is lost."""

    def on_use_paid(self, table: Table, effect: Effect, use: Use) -> None:
        """A use has been paid for, and nobody has yet answered it."""

    def on_rolled(self, table: Table, effect: Effect, figure: Figure, purpose: Roll, value: int) -> None:
        """A figure's die stands, after any reroll."""

    # Attacks and wounds

    def modify_reach(self, table: Table, effect: Effect, use: Use, reach: Reach) -> None:
        """Where an attack comes from, and how far it goes."""

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        """Changes or refuses an attack. For its attacker."""

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        """Changes or refuses an attack. For the figure attacked."""

    def modify_hit(self, table: Table, effect: Effect, roll: int, harm: Harm) -> None:
        """The wounds of one shot that has hit on `roll`, which is 0 if it needed none. For the attacker."""

    def on_attack_made(self, table: Table, effect: Effect, attack: Attack) -> None:
        """An attack is over, hit or miss. For its attacker."""

    def on_attacked(self, table: Table, effect: Effect, attack: Attack) -> None:
        """An attack is over, hit or miss. For the figure attacked."""

    def modify_harm(self, table: Table, effect: Effect, harm: Harm) -> None:
        """Wounds from any cause, before they are absorbed. For their target."""

    def on_wounded(self, table: Table, effect: Effect, harm: Harm) -> None:
        """The target has lost `harm.lost` wounds or sections, and is not yet removed. For that target."""

    def on_destroyed(self, table: Table, effect: Effect, figure: Figure, harm: Harm) -> None:
        """A figure has lost its last wound, and is about to be removed."""

    def on_demolished(self, table: Table, effect: Effect, building: Building) -> None:
        """A building has fallen. Its rubble is the last piece of terrain."""

    # Movement

    def forbid_moving(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        """Why `figure` cannot move by itself, whether by choice or because a rule makes it."""
        return None

    def forbid_displacement(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        """Why no force can move `figure`."""
        return None

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        """How a figure moves, and where it may stand."""

    def list_barriers(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Obstacle]:
        """What `figure` cannot pass by any means."""
        return ()

    def list_path_encounters(self, table: Table, effect: Effect, trip: Trip) -> Iterable[Encounter]:
        """What a path would meet. Each encounter happens when the figure gets there."""
        return ()

    def modify_knockback(self, table: Table, effect: Effect, knockback: Knockback) -> None:
        """Changes or vetoes a knockback. For the figure knocked back."""

    def forbid_knockdown(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        """Why `figure` cannot be knocked down."""
        return None

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        """A figure has changed place or size, fallen, or left the table."""

    # The round

    def list_objections(self, table: Table, effect: Effect) -> Iterable[str]:
        """Sentences that say why the game cannot start as it is set up."""
        return ()

    def on_set_up(self, table: Table, effect: Effect) -> None:
        """The game's first step, before anyone deploys."""

    def on_round_start(self, table: Table, effect: Effect) -> None:
        """Before initiative."""

    def modify_agenda(self, table: Table, effect: Effect, agenda: list[Task]) -> None:
        """Rearranges the rest of the round, once initiative is known."""

    def on_task(self, table: Table, effect: Effect, task: Task) -> None:
        """Carries out a task on the agenda that is named after this rule. For that rule alone."""

    def on_turn_start(self, table: Table, effect: Effect, monster: Monster) -> None:
        """After the effects that lasted until this turn have ended."""

    def on_phase_start(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        """Before any of the monster's figures acts."""

    def on_phase_end(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        """After any retaliation, and before the effects that last a phase end."""

    def on_turn_end(self, table: Table, effect: Effect, monster: Monster) -> None:
        """Before the effects that last a turn end."""

    # What the game is played for

    def list_endings(
        self, table: Table, effect: Effect, stood: set[int], round_over: bool
    ) -> Iterable[Ending]:
        """How the step just taken ends the game, if it does. The sides `stood` as it began."""
        return ()

    def on_step_end(self, table: Table, effect: Effect, endings: list[Ending], round_over: bool) -> None:
        """The step just taken has these `endings`, which it may change. The first that is left stands."""

    def on_game_end(self, table: Table, effect: Effect, ending: Ending) -> None:
        """The result is about to be announced."""

    def list_last_rounds(self, table: Table, effect: Effect) -> Iterable[int]:
        """The round after which this rule stops the game."""
        return ()

    def list_zones(self, table: Table, effect: Effect) -> Iterable[MarkedZone]:
        """Areas to draw on the table."""
        return ()

    # Advice to bots

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        """What some harm to `target` is worth to `figure`, in wounds."""
        return worth

    def modify_place_value(self, table: Table, effect: Effect, figure: Figure, worth: float) -> float:
        """What it is worth to `figure` to be where it is, in wounds. Only differences count."""
        return worth

    def list_bot_goals(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Point]:
        """Places that `figure` has a reason to head for."""
        return ()

    def list_bot_targets(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Building]:
        """Buildings that `figure` has a reason to attack even with an enemy at hand."""
        return ()


HOOKS = [hook for name, hook in vars(Rule).items() if name.startswith(HOOK_PREFIXES)]
