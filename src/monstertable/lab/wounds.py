"""The exact distribution of the wounds that one aimed attack inflicts."""

from functools import cache

from icepool import Die, Vector  # type: ignore[import-untyped]

from ..rampage.rules.aiming import Attack, hits_on
from ..rampage.rules.damage import Harm, adjust, toughness_against
from ..rampage.rules.dice import D10
from ..rampage.rules.estimates import harm_of
from ..rampage.rules.table import Table

_D10 = Die(D10)


def chances(table: Table, attack: Attack, most: int) -> list[float]:
    """The chances of losing 0, 1, 2, ... wounds, for a target that has `most`."""

    def shot(value: int) -> Vector:
        """Counts the hits that a 10 made sharper, and the others. Play absorbs those two lots apart."""
        if attack.automatic:
            return Vector((0, 1))
        hit = hits_on(table, attack.target_number, value)
        ten = hit and value == D10[-1] and bool(attack.toughness_change_on_ten)
        return Vector((int(ten), int(hit and not ten)))

    @cache
    def loss(hits: int, ten: bool) -> Die:
        return _loss(table, adjust(table, harm_of(attack, hits * attack.wounds, ten=ten)), most)

    shots = (_D10 + attack.shot_divisor - 1) // attack.shot_divisor if attack.shot_divisor else attack.shots
    hits = shots @ _D10.map(shot)
    lost = hits.map(lambda tens, others: loss(tens, True) + loss(others, False), star=True).clip(None, most)
    return [float(lost.probability(wounds)) for wounds in range(lost.max_outcome() + 1)]


def _loss(table: Table, harm: Harm, most: int) -> Die:
    toughness = toughness_against(table, harm)
    failures = [value for value in D10 if value > toughness]
    chains = sum(harm.absorbable and 0 < harm.chain_on <= value for value in failures)
    ends = [0] * (len(D10) - len(failures)) + [1] * (len(failures) - chains)
    one = Die([0])
    # Each link of a chain costs a wound, so no chain matters beyond the wounds that the target has.
    for _ in range(most if chains else 1):
        one = Die([*ends, *[one + 1] * chains])
    total = Die([0])
    for bit in f"{max(0, harm.wounds):b}":  # by doubling, since a rules file can give a hit 1,000 wounds
        total = (total + total + (one if bit == "1" else 0)).clip(None, most)
    return total
