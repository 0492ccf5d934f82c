"""The exact distribution of the wounds that one aimed attack inflicts."""

from icepool import Die  # type: ignore[import-untyped]

from ..rampage.rules.combat.damage import adjust, harms_of, toughness_against
from ..rampage.rules.combat.targeting import hits_on
from ..rampage.rules.core.attack import Attack, Harm
from ..rampage.rules.core.rolls import D10
from ..rampage.rules.core.table import Table

_D10 = Die(D10)


def chances(table: Table, attack: Attack, most: int) -> list[float]:
    """The chances of losing 0, 1, 2, ... wounds, for a target that has `most`."""

    def shot(value: int) -> Die:
        if not attack.automatic and not hits_on(table, attack.target_number, value):
            return Die([0])
        return _loss(table, harm_on(table, attack, 0 if attack.automatic else value), most)

    shots = (_D10 + attack.shot_divisor - 1) // attack.shot_divisor if attack.shot_divisor else attack.shots
    lost = (shots @ _D10.map(shot)).clip(None, most)
    return [float(lost.probability(wounds)) for wounds in range(lost.max_outcome() + 1)]


def harm_on(table: Table, attack: Attack, roll: int) -> Harm:
    """The wounds of one shot that hits on `roll`, as its target has to absorb them."""
    return adjust(table, harms_of(table, attack, [roll])[0])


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
