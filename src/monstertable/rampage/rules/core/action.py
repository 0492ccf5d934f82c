"""An action is a rule that a figure chooses to use. A use is one such choice, with its targets."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

import msgspec

from ...field.geometry import written
from ...model.battlefield import Point
from ...model.declaration import Category
from ...model.state import Effect, Figure, Phase, Target, Until
from .hooks import Rule
from .marks import Mark

if TYPE_CHECKING:
    from .attack import Attack
    from .table import Table


class Trigger:
    """A point in play at which figures may react."""

    subject_only: ClassVar[bool] = True  # nobody else may answer it

    def subjects(self) -> list[Figure]:
        """Who answers first."""
        raise NotImplementedError

    def prompt(self, table: Table) -> str:
        """What has just happened."""
        raise NotImplementedError

    def open_to(self, table: Table, figure: Figure) -> bool:
        """False once there is nothing left for `figure` to answer."""
        return table.present(figure)

    def answered_use(self) -> Use | None:
        """The use that a reaction to this would answer."""
        return None


Triggers = tuple[type[Trigger], ...]


class Use(msgspec.Struct, eq=False):
    action: Action
    figure: Figure
    owned: Effect | None = None  # the enhancement that grants it
    trigger: Trigger | None = None  # what it answers
    targets: tuple[Target, ...] = ()
    points: tuple[Point, ...] = ()
    choices: dict[str, str] = {}
    facing: float | None = None
    goal: Point | None = None  # where a path was asked to head for

    paid: int = 0  # energy
    bled: int = 0  # the wounds in its price
    cancelled: bool = False
    spared: tuple[str, ...] = ()  # the ids of targets that it will do nothing to
    bases: Mapping[str, float] | None = None  # by id, the radius of each figure that it was declared on
    answers: tuple[Use, ...] = ()  # the reactions that have been made to it so far

    def number(self, key: str, default: float) -> int:
        return int(self.choices.get(key, default))

    def answered_by(self, action: Action, figure: Figure) -> bool:
        return any(each.action is action and each.figure is figure for each in self.answers)

    @property
    def victim(self) -> Figure:
        """The first target, of an action that takes only figures."""
        target = self.targets[0]
        assert isinstance(target, Figure)
        return target

    @property
    def text(self) -> str:
        text = self.action.verb
        for target in self.targets:
            text += f" {target.id}"
        for point in self.points:
            text += f" {written(point)}"
        for key, value in self.choices.items():
            text += f" {key}={value}"
        if self.facing is not None:
            text += f" {self.facing:g}" if text == "face" else f" face {self.facing:g}"
        return text


class Price(msgspec.Struct):
    energy: int
    wounds: int = 0  # never its last; the action's `commit` takes them
    battery: Effect | None = None  # pays from its `amount` in place of the monster's pool


class Action(Rule):
    """Something that a figure chooses. Every use goes: declare, price, pay, react, resolve. Only `commit`,
    `resolve` and `fizzle` change the state."""

    passive = False  # its hooks run for the effects and tokens that it leaves, not for owning it
    granted_by = ""  # the slug of the enhancement that it comes with, unless it is one itself
    phases: tuple[Phase, ...] = ()  # it is offered in these phases of the figure's own turn
    triggers: Triggers = ()  # and as a reaction to these
    once: Until | None = None  # once in that time for each purchase
    once_each = False  # that limit is each figure's own, and not its monster's
    follows_move = False  # it is also offered in the movement phase once the move is made
    answers_reactions = False  # it is also offered in the middle of a reaction
    ends_phase = False  # it is the figure's whole action for the phase
    forfeits: tuple[Phase, ...] = ()  # later phases of the turn that it gives up
    announced = True  # the log says that it is used

    # What sort of action it is, for the rules that bar some sorts.
    is_move = False  # a figure that cannot move cannot take it
    is_turn = False  # it turns on the spot
    stands_up = False  # a prone user gets up
    offensive = False  # it is meant to harm
    needs_arms = False  # a monster without arms cannot take it
    is_healing = False  # it gives wounds back
    grips = False  # it takes hold of its target
    is_free = False  # it takes no action, so "no actions" does not bar it

    @cached_property
    def verb(self) -> str:
        return f"use {self.slug}" if self.atomic or self.category is Category.ENHANCEMENT else self.slug

    def title(self, table: Table, use: Use) -> str:
        """What its button says."""
        return self.name

    def offer(
        self, table: Table, figure: Figure, owned: Effect | None, trigger: Trigger | None
    ) -> Use | None:
        """A use with no targets or choices yet, if it `applies`."""
        use = Use(self, figure, owned, trigger)
        return use if self.applies(table, use) else None

    def applies(self, table: Table, use: Use) -> bool:
        """Whether to show it at all. `use` has no targets or choices yet, here and in `unavailable`."""
        return True

    def unavailable(self, table: Table, use: Use) -> str | None:
        """Why it cannot be used now, on anything."""
        return None

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        """What has to be pointed at or chosen. One that limits another comes before it."""
        return ()

    def refusal(self, table: Table, use: Use) -> str | None:
        """Why it cannot be used in just this way."""
        return None

    def matters(self, table: Table, use: Use) -> bool:
        """Whether this legal use is reason enough to stop the game and ask."""
        return True

    def pointless(self, table: Table, use: Use) -> str | None:
        """Why this legal use would do no good. It stays an option, but a screen need not ask about it."""
        return None

    def handles(self, table: Table, use: Use) -> Target | None:
        """The thing that a player would click to use it, if it takes no target."""
        return None

    def base_price(self, table: Table, use: Use) -> Price:
        """With no targets or choices, the least that it can cost."""
        return Price(self.energy)

    def commit(self, table: Table, use: Use) -> None:
        """Spends what it takes besides its price, even if it is then cancelled."""

    def resolve(self, table: Table, use: Use) -> None:
        """What it does."""
        raise NotImplementedError

    def fizzle(self, table: Table, use: Use) -> None:
        """What is left of it when it is cancelled."""

    def attacks_of(self, table: Table, use: Use) -> list[Attack]:
        """The attacks that it would make as things stand."""
        return []

    def destination(self, table: Table, use: Use) -> Point:
        """Where it would leave its user, as far as can be told."""
        return use.figure.at

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        """Its range and area. `use` may still lack its targets and points."""
        return ()

    def worth(self, table: Table, use: Use) -> float:
        """What its side can expect to gain, counted in wounds and before its energy. Bots go by this."""
        return 0.0


class Input:
    takes_points: ClassVar[bool] = False
    takes_goal: ClassVar[bool] = False

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        """`use` with a fair range of answers to this input, each of which `refusal` accepts."""
        return (use,)

    def refusal(self, table: Table, use: Use) -> str | None:
        return None

    def complete(self, table: Table, use: Use) -> Use:
        """Fills in what a typed move leaves to the referee."""
        return use
