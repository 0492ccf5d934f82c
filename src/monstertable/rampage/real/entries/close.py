"""Close combat and defences."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, ExitStack

from ....engine.real.forms import Answer
from ...enhancements.close.disarming import Disarm
from ...enhancements.close.engulfing import Engulfed
from ...enhancements.close.martial_arts import BackFlip
from ...enhancements.common import declared_attack
from ...enhancements.defensive.fumes import Musk
from ...enhancements.special.dome import Dome, EnergyDome
from ...rules import (
    Attack,
    Effect,
    Figure,
    Harm,
    Knockback,
    Obstacle,
    Point,
    Shift,
    Table,
    Use,
)
from ..facts import NO, YES
from ..table import real
from ..wording import length
from .adapting import adapts


@adapts
class _BackFlip(BackFlip):
    def resolve(self, table: Table, use: Use) -> None:
        real(table).way = f"straight away from {declared_attack(use).use.figure.name}"
        super().resolve(table, use)


@adapts
class _Disarm(Disarm):
    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        here = real(table)
        here.distances.clear()
        super().after_hit(table, attack, figure)
        where = f"at the feet of {figure.name}"
        for rolled in here.distances[-1:]:
            inches = length(table.thrown(attack.attacker, rolled))
            where = f"{inches} from {figure.name}, in the direction that {attack.attacker.name} chooses"
        here.instruct(f"Put {table.name(table.state.tokens[-1])} {where}.")


@adapts
class _Musk(Musk):
    def _refuge(self, table: Table, user: Figure, figure: Figure) -> Point:
        real(table).way = f"to the nearest clear spot more than {length(self.range)} from {user.name}"
        return real(table).new_place()

    def list_barriers(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Obstacle]:
        return ()


@adapts
class _EnergyDome(EnergyDome):
    def resolve(self, table: Table, use: Use) -> None:
        maker, inches = use.figure, self.radius_of(use)
        if table.present(maker):
            real(table).instruct(
                f"Mark a dome {length(inches)} round {maker.name}. Nobody can cross its rim."
            )
            inside = [maker, *table.around(maker, inches)]
            super().resolve(table, use)
            table.state.effects[-1].memo = Dome({figure.id: figure in inside for figure in table.figures()})

    def list_barriers(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Obstacle]:
        return ()

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        falls = how in (Shift.KNOCKED_BACK, Shift.KNOCKED_DOWN, Shift.REMOVED)
        if figure.id == effect.figure and not falls and figure.at != effect.at:
            if self._covers(table, effect, figure):
                effect.at = figure.at  # which is as good a name for the inside
        elif figure.id not in effect.recall(Dome).inside and how is not Shift.REMOVED:
            effect.edit(Dome).inside[figure.id] = self._covers(table, effect, figure)
        super().on_shifted(table, effect, figure, how)

    def modify_harm(self, table: Table, effect: Effect, harm: Harm) -> None:
        with ExitStack() as staged:
            for each in (harm.by, harm.target) if harm.by and isinstance(harm.target, Figure) else ():
                staged.enter_context(self._staged(table, effect, each))
            super().modify_harm(table, effect, harm)

    def modify_knockback(self, table: Table, effect: Effect, knockback: Knockback) -> None:
        with self._staged(table, effect, knockback.by or knockback.figure):
            super().modify_knockback(table, effect, knockback)

    def _staged(self, table: Table, dome: Effect, figure: Figure) -> AbstractContextManager[None]:
        """One that is off the table counts as being where it last was."""
        inside = figure.id not in dome.recall(Dome).inside and self._covers(table, dome, figure)
        return table.suppose(figure, at=dome.at if inside else figure.at)

    def _covers(self, table: Table, dome: Effect, figure: Figure) -> bool:
        words = f"inside the dome of {table.figure(dome.figure).name}"
        return real(table).is_so(f"dome:{dome.figure}", figure, words)


@adapts
class _Engulfed(Engulfed):
    def on_added(self, table: Table, effect: Effect) -> None:
        real(table).instruct(f"Put {table.figure(effect.figure).name} on {table.figure(effect.source).name}.")

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        blob, held = table.figure(effect.source), table.figure(effect.figure)
        in_doubt = (figure is held and how in (Shift.KNOCKED_BACK, Shift.PUSHED)) or (
            figure is blob and how in (Shift.PUSHED, Shift.RESIZED)
        )
        if in_doubt and table.present(blob) and table.present(held):  # something may have been in the way
            prompt = f"Are {held.name} and {blob.name} still on the same spot?"
            answers = [Answer(NO, "No"), Answer(YES, "Yes")]
            together = real(table).choice(f"together {blob.id} {held.id}", prompt, answers) == YES
            held.at = blob.at if together else real(table).new_place()
        super().on_shifted(table, effect, figure, how)
