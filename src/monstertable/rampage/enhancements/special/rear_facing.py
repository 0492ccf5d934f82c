"""A weapon that fires backwards."""

from collections.abc import Iterable

from monstertable.rampage.enhancements.common import weapons
from monstertable.rampage.rules import (
    STATED,
    Arc,
    Attack,
    Declared,
    Design,
    Effect,
    Purchase,
    RangedAttack,
    Reach,
    Rule,
    RulesetView,
    Table,
    Use,
    behind,
    physical,
)

from .vision import AllRoundVision


@physical("Rear Facing Ranged Enhancement", points=-10, source=STATED)
class RearFacing(Rule):
    """One of its atomic ranged enhancements, with no area of effect, fires only into its rear facing, at
    +{modifier} to the target number. With 360° Vision there is no such modifier, and this costs
    {all_round_points}. A monster with Amorphous Blob Body cannot take it."""

    rulings = (
        "The printed penalty makes the attack harder. A spray is no area of effect.",
        "It never fires forwards, not even as a Counter Blast.",
    )
    modifier, all_round_points = 1, -5

    def purchase_choices(self, design: Design, ruleset: RulesetView) -> list[str]:
        return [
            entry.slug
            for entry in weapons(design, ruleset)
            if isinstance(entry, RangedAttack) and entry.atomic and not (entry.is_area or entry.granted_by)
        ]

    def purchase_cost(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> int:
        return self.all_round_points if design.has(AllRoundVision.slug) else self.points

    def purchase_problems(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> Iterable[str]:
        if design.has("amorphous-blob-body"):
            yield f"{self.name} cannot be taken with Amorphous Blob Body, which has no rear."

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        trigger, figure = use.trigger, use.figure
        with_it = use.owned and use.owned.rule == effect.choice
        if with_it and isinstance(trigger, Declared) and not behind(table, figure, trigger.origin(table).at):
            return (
                f"{table.index.rules[effect.choice].name} fires only into the rear facing of {figure.name}."
            )
        return None

    def modify_reach(self, table: Table, effect: Effect, use: Use, reach: Reach) -> None:
        if use.action.slug == effect.choice:
            reach.arcs = tuple(Arc)  # `modify_attack` judges it, by the body and not the eyes

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attacker, action = attack.attacker, attack.use.action
        if action.slug != effect.choice:
            return
        aimed_by_body = not attack.incidental and not attack.reach.remote
        if aimed_by_body and not behind(table, attacker, table.spot(attack.target, attacker.at)):
            attack.refusal = f"{action.name} fires only into the rear facing of {attacker.name}."
        if not table.owned(attacker, AllRoundVision.slug):
            attack.modify(self.modifier, "Firing backwards")
