"""The optional size rules. A figure's reach, tonnage and lift follow from its size in `Table.measure`."""

from monstertable.rampage.rules import (
    NORMAL,
    SIZE_OPTION,
    SIZES,
    STATED,
    TINY,
    TINY_DAMAGE_PENALTY,
    Attack,
    Category,
    Effect,
    Figure,
    Rule,
    Table,
    declare,
)

_OUTSIZED = 2  # categories between two figures, for the larger to have its damage bonus


@declare(Category.OPTION, "Size", STATED, slug=SIZE_OPTION)
class SizeRules(Rule):
    """A monster may buy a size other than normal. A tiny one is at +2 to the target number for attackers of
    normal size or larger, and its close combat attacks inflict 1 wound fewer on them. Every attack on a giant
    is at -2, and on an enormous monster at -3. Against a monster at least two sizes smaller, a giant's
    natural attacks inflict 1 more wound, and an enormous one's 2. Knockback and Weight is always played
    with this."""

    rulings = (
        *(
            f'{name.title()}: {size.points} points. Reach {size.reach:g}", or up to {size.max_reach:g}" with'
            f" enhancements. Weighs {size.tons:,} tons a point of its four statistics, and lifts"
            f" {size.lift:,} a point of Strength."
            for name, size in SIZES.items()
        ),
        "A tiny monster's damage may drop to 0. Size does not change the damage to a building.",
        "A swarm that can merge buys one size for its members, and another for its combined form.",
    )
    brings = ("knockback-weight",)
    settings = ("tiny_base_width", "giant_base_width", "enormous_base_width")

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attacker, target = attack.attacker, attack.target
        if not isinstance(target, Figure):
            return
        own, other = SIZES[attacker.size], SIZES[target.size]
        if not attacker.size == target.size == TINY:
            attack.modify(other.modifier, f"Target is {target.size}")
        if attack.natural and attack.wounds and not attack.fixed_wounds:
            if own.rank - other.rank >= _OUTSIZED:
                attack.wounds += own.damage_bonus
            elif attacker.size == TINY and other.rank >= SIZES[NORMAL].rank:
                attack.wounds -= TINY_DAMAGE_PENALTY
