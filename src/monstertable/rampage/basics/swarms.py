"""A monster that is several figures."""

from __future__ import annotations

from monstertable.rampage.rules import (
    HOUSE,
    Attack,
    Category,
    Effect,
    Figure,
    RangedAttack,
    Role,
    Rule,
    Table,
    Use,
    declare,
)


def spare_fellows(attack: Attack) -> None:
    """Refuses an attack aimed at another of the attacker's own figures, so that nobody is asked about one."""
    attacker, target = attack.attacker, attack.target
    if isinstance(target, Figure) and target.monster == attacker.monster and not attack.incidental:
        attack.refusal = f"{attacker.name} will not turn on {target.name}."


@declare(Category.CORE, "Swarms", HOUSE)
class Swarms(Rule):
    """A monster may be bought as a swarm of small figures. Each member has the monster's statistics and
    enhancements, one natural attack, and an even share of its wounds and tonnage. The members have one turn,
    one pool of power and one ranged attack between them. A member lifts little, and if it is Weak only 500
    tons a point of Strength, as the errata state."""

    rulings = (
        "A swarm cannot change its Natural Attacks, and needs a wound for each member.",
        "Spare wounds go to the lowest ids. In each phase the members act in the order of their ids.",
        "The military strikes a swarm once a round, at its first member. Every wounded member rolls to heal.",
        "Members do not aim at each other, though a spray or an area still catches them.",
        "A member's base and lift are the same at every size.",
        "The score for destroying a swarm goes to whoever destroys its last member.",
    )
    priority = 10
    settings = ("members_maximum", "member_cost", "member_base_width", "member_attacks", "member_lift")

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.attacker.members:
            spare_fellows(attack)

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        figure = use.figure
        if not figure.members or figure.role is Role.COPY or use.trigger:
            return None
        if isinstance(use.action, RangedAttack):
            for other in table.state.figures:
                fellow = (
                    other.monster == figure.monster and other is not figure and other.role is not Role.COPY
                )
                if fellow and other.shots_fired:
                    return f"{other.name} has made the swarm's ranged attack for this turn."
        return None
