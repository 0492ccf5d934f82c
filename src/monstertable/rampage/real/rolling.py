"""Dice at a real table: the page's, or real ones that are tapped in."""

from collections.abc import Callable
from typing import Literal

from ...engine.real.forms import Answer, Ask, Row, Shot
from ...engine.real.script import faces_row
from ..model.battlefield import Building
from ..model.state import Figure, Target
from ..rules.combat.damage import toughness_against
from ..rules.core.attack import Harm
from ..rules.core.rolls import D10, Roll
from ..rules.decisions.legality import offered, unavailable
from ..rules.dice import Rolled, at_most
from .table import RealTable
from .wording import capital, on_the_clock, spoken

ABSORBED = "absorbed"


class Roller:
    def __init__(self, table: RealTable) -> None:
        self.table = table
        self._counted: list[int] = []  # dice that stand for a count
        self._building: tuple[str, int] = ("", 0)  # that is absorbing, and what it needs

    def die(
        self,
        figure: Figure | None,
        purpose: Roll,
        faces: range,
        why: str,
        met_by: Callable[[int], bool] | None,
        shot: Shot | None,
    ) -> int:
        table, script = self.table, self.table.script
        table.unlogged = purpose is Roll.ABSORB and bool(self._counted)
        if table.unlogged:
            return self._counted.pop(0)
        if purpose is Roll.DIRECTION:  # what is there is asked anyway, so a real die need not be tapped in
            value = script.roll(purpose, faces, None)
            table.way = "the way that a thrown d10 points" if script.real_dice else on_the_clock(value)
            table.ways.append(table.way)
            return value
        if purpose is Roll.ABSORB and figure is None:
            name, toughness = self._building
            prompt, met_by = f"{name} rolls to absorb (needs {toughness} or less).", at_most(toughness).met_by
        else:
            prompt = spoken(f"{figure.name} rolls {why}." if figure else f"Roll {why}.")
        ask = self._ask("die", prompt, figure, faces_row(purpose, faces, met_by))
        ask.note, ask.shot = "" if faces == D10 else f"Use a d{len(faces)}.", shot
        value = script.roll(purpose, faces, lambda: ask)
        if purpose is Roll.DISTANCE:
            table.distances.append(value)
        return value

    def absorbing(self, harm: Harm) -> None:
        """Several real dice are entered as one count, unless a rule has to see each."""
        table, script, target = self.table, self.table.script, harm.target
        toughness, name = toughness_against(table, harm), capital(table.name(target))
        self._counted, self._building = [], (name, toughness)
        several = harm.absorbable and harm.wounds > 1 and isinstance(target, Figure | Building)
        if not several or harm.chain_on or not 0 < toughness < D10[-1] or self._may_reroll(target, toughness):
            return
        prompt = f"{name} rolls {harm.wounds} dice to absorb {harm.cause}. How many show {toughness} or less?"
        # A crash may call for twenty dice, but the building is down as soon as a few have failed.
        least = (
            max(0, harm.wounds - table.state.sections[target.index]) if isinstance(target, Building) else 0
        )

        def spelt(count: int) -> str:
            return f"{count} or fewer" if 0 < count == least else str(count)

        row = Row(ABSORBED, "", [Answer(str(n), spelt(n)) for n in range(least, harm.wounds + 1)])
        ask = self._ask("count", prompt, target, row)
        script.take_corrections(ABSORBED)
        if script.comes_next(ABSORBED) or (script.real_dice and not script.replaying):
            absorbed = int(script.said(ABSORBED, lambda: ask)[0])
            self._counted = [D10[0]] * absorbed + [D10[-1]] * (harm.wounds - absorbed)
            script.tell(
                "absorb", f"{name} absorbs {spelt(absorbed)} of {harm.wounds} (needs {toughness} or less)."
            )

    def _ask(self, kind: Literal["die", "count"], prompt: str, roller: Target | None, row: Row) -> Ask:
        if isinstance(roller, Figure):
            return Ask(kind, row.key, prompt, self.table.monster(roller).seat, roller.id, row=row)
        return Ask(kind, row.key, prompt, row=row)

    def _may_reroll(self, target: Target, toughness: int) -> bool:
        if not isinstance(target, Figure):
            return False
        failed = Rolled(target, Roll.ABSORB, D10[-1], at_most(toughness), "")
        return any(unavailable(self.table, offer) is None for offer in offered(self.table, target, failed))
