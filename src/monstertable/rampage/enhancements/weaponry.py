"""Enhancements that change an attack which a monster already has."""

from collections.abc import Iterable

from ..model.declaration import HOUSE, STATED, Type, physical
from ..model.design import Design, Purchase
from ..model.ruleset import Ruleset
from ..model.state import Effect, Figure, Until
from ..rules.actions import Use
from ..rules.aiming import Attack, Reach, behind
from ..rules.attacks import NaturalAttack, ThrowRubble
from ..rules.hooks import Rule
from ..rules.stats import Arc
from ..rules.strikes import Strike
from ..rules.table import Table
from .vision import AllRoundVision


def _ranged(design: Design, ruleset: Ruleset) -> list[Strike]:
    owned = map(ruleset.declarations.get, dict.fromkeys(each.enhancement for each in design.enhancements))
    return [entry for entry in owned if isinstance(entry, Strike) and entry.type is Type.RANGED]


@physical("Piercing", points=10, source=STATED)
class Piercing(Rule):
    """Bought for a natural attack ({points} points) or a ranged enhancement that wounds ({ranged_points}).
    A figure absorbs that attack's wounds at {modifier} Toughness, or at {ten_modifier} if the roll to hit was
    a 10. Toughness does not go under 1."""

    rulings = (
        "Of its natural attacks that could wound a figure, the first in each phase pierces, hit or miss.",
        "It may be bought once for each attack. A building's Toughness is unchanged.",
    )
    ranged_points, modifier, ten_modifier = 20, -1, -2
    type = Type.CLOSE

    def choices(self, design: Design, ruleset: Ruleset) -> list[str]:
        return [NaturalAttack.slug, *(entry.slug for entry in _ranged(design, ruleset) if entry.wounds)]

    def cost(self, purchase: Purchase, design: Design, ruleset: Ruleset) -> int:
        return self.points if purchase.choice in ("", NaturalAttack.slug) else self.ranged_points

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        if isinstance(attack.target, Figure) and self._pierces(table, me, attack):
            attack.toughness_change += self.modifier
            attack.toughness_change_on_ten += self.ten_modifier - self.modifier

    def attacked(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.natural and isinstance(attack.target, Figure) and self._pierces(table, me, attack):
            table.monster(attack.attacker).used.append((self.slug, Until.PHASE))

    def _pierces(self, table: Table, me: Effect, attack: Attack) -> bool:
        if me.choice != NaturalAttack.slug:
            return attack.use.action.slug == me.choice
        spent = (self.slug, Until.PHASE) in table.monster(attack.attacker).used
        return attack.natural and attack.wounds > 0 and not spent


@physical("Rear Facing Ranged Enhancement", points=-10, source=STATED)
class RearFacing(Rule):
    """One of its atomic ranged enhancements, with no area of effect, fires only into its rear facing, at
    +{modifier} to the target number. With 360° Vision there is no such modifier, and this costs
    {all_round_points}. A monster with Amorphous Blob Body cannot take it."""

    rulings = ("The printed penalty makes the attack harder. A spray is no area of effect.",)
    modifier, all_round_points = 1, -5

    def choices(self, design: Design, ruleset: Ruleset) -> list[str]:
        return [entry.slug for entry in _ranged(design, ruleset) if entry.atomic and not entry.area]

    def cost(self, purchase: Purchase, design: Design, ruleset: Ruleset) -> int:
        return self.all_round_points if design.has(AllRoundVision.slug) else self.points

    def problems(self, purchase: Purchase, design: Design, ruleset: Ruleset) -> Iterable[str]:
        if design.has("amorphous-blob-body"):
            yield f"{self.name} cannot be taken with Amorphous Blob Body, which has no rear."

    def reaching(self, table: Table, me: Effect, use: Use, reach: Reach) -> None:
        if use.action.slug == me.choice:
            reach.arcs = tuple(Arc)  # `aiming` judges it, by the body and not the eyes

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        attacker, action = attack.attacker, attack.use.action
        if action.slug != me.choice:
            return
        aimed_by_body = not attack.incidental and not attack.reach.remote
        if aimed_by_body and not behind(table, attacker, table.spot(attack.target, attacker.at)):
            attack.refusal = f"{action.name} fires only into the rear facing of {attacker.name}."
        if not table.owned(attacker, AllRoundVision.slug):
            attack.modify(self.modifier, "Firing backwards")


@physical("Spitting Muscles", points=20, source=STATED)
class SpittingMuscles(ThrowRubble):
    """Once a round, as its ranged attack, it may spit a piece of rubble from within {pick_up}". That flies
    {multiplier} times as far as it could be thrown, and inflicts {wounds} wound."""

    rulings = (
        "It needs no arms. The piece is destroyed, hit or miss.",
        "The heap never runs out, unless Limited Rubble is played.",
    )
    sources = {"wounds": HOUSE, "pick_up": HOUSE}
    multiplier = 2
    needs_arms, once = False, Until.ROUND

    def base_reach(self, table: Table, use: Use) -> Reach:
        reach = super().base_reach(table, use)
        reach.inches *= self.multiplier
        return reach
