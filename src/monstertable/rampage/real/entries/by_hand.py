"""What people settle with their hands, and the referee only tells them to."""

from ....engine.real.forms import Answer, Row
from ...basics.deployment import Deploy
from ...enhancements.house import HouseRule
from ...enhancements.ranged.bombs import AimBomb
from ...rules import (
    TURN_PHASES,
    Action,
    Declared,
    Figure,
    Table,
    Use,
)
from ...variants.scenarios.ball import DropBall, FumbleBall
from ..table import real
from ..wording import length
from .adapting import adapts


class ByHand(HouseRule, Action):
    """A house enhancement that is only words. It is offered in its owner's phases and when it is attacked."""

    phases, triggers = TURN_PHASES[:-1], (Declared,)

    def applies(self, table: Table, use: Use) -> bool:
        return not isinstance(use.trigger, Declared) or (
            use.trigger.threatens(use.figure) and not use.trigger.use.answered_by(self, use.figure)
        )

    def resolve(self, table: Table, use: Use) -> None:
        prompt = f"Play {self.name} by hand, and correct whatever it changes."
        real(table).put(Row(f"by-hand {use.figure.id}", prompt, [Answer("done", "Done")]), self.text)


class Unasked(Action):
    """All that there is to choose is a place, so people are just told to choose one."""

    def order(self, table: Table, figure: Figure) -> str:
        raise NotImplementedError


@adapts
class _Deploy(Unasked, Deploy):
    def order(self, table: Table, figure: Figure) -> str:
        depth = length(table.settings.deploy_depth)
        return "" if table.figures() else f"In turn, put each figure within {depth} of its side's own edge."


@adapts
class _DropBall(Unasked, DropBall):
    announced = False

    def order(self, table: Table, figure: Figure) -> str:
        return f"{figure.name} puts the ball anywhere within {length(self.range)}."


@adapts
class _FumbleBall(Unasked, FumbleBall):
    def order(self, table: Table, figure: Figure) -> str:
        return f"{figure.name} fumbles, and puts the ball {length(self.range)} away in any direction."


@adapts
class _AimBomb(AimBomb):
    def applies(self, table: Table, use: Use) -> bool:
        return False
