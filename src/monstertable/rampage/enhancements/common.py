"""Small things that several families of enhancements share."""

from dataclasses import dataclass

from monstertable.rampage.rules import (
    Attack,
    AttackAction,
    Declared,
    Defence,
    Design,
    Effect,
    Figure,
    Phase,
    Point,
    RangedAttack,
    RulesetView,
    Stat,
    Table,
    Trigger,
    Use,
    envelops,
    knockdown_check,
    knockdown_risk,
    on_ground,
    react,
)

POWER = 0.1  # what a point of atomic power is worth, in wounds


class Staggering(RangedAttack):
    """A figure that it hits makes a knockdown check."""

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        knockdown_check(table, figure)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        return knockdown_risk(table, figure, Stat.DEXTERITY)


def declared_attack(reaction: Use) -> Declared:
    assert isinstance(reaction.trigger, Declared)
    return reaction.trigger


def already_acted(table: Table, figure: Figure) -> str | None:
    """Why it cannot do something that takes the place of its action in this phase."""
    acted = table.state.phase in figure.attacked_in and table.state.phase in (Phase.RANGED, Phase.CLOSE)
    return f"{figure.name} has already acted in this phase." if acted else None


def comes_from(table: Table, aura: Effect, attack: Attack) -> bool:
    """Whether an attack starts within an aura. One that is fired through a portal starts at the portal."""
    if attack.reach.remote:
        return table.within(attack.reach.origin, table.figure(aura.figure), aura.radius)
    return envelops(table, aura, attack.attacker)


def others_on_ground(table: Table, mover: Figure) -> list[Figure]:
    return [other for other in table.figures() if other is not mover and on_ground(table, other)]


def over_the_table(table: Table, point: Point) -> bool:
    return all(0 <= axis <= table.battle.field.size for axis in point)


RIDING = "It may ride on a retaliation. If it is nullified, the natural attack is still made."


def atomic_names(table: Table, figure: Figure) -> dict[str, str]:
    """The names of its atomic enhancements, by slug."""
    rules = (table.index.rules[owned.rule] for owned in table.enhancements(figure))
    return {rule.slug: rule.name for rule in rules if rule.atomic}


def weapons(design: Design, ruleset: RulesetView) -> list[AttackAction]:
    """The attacks at range that come with its enhancements."""
    owned = dict.fromkeys(each.enhancement for each in design.enhancements)
    attacks = [entry for entry in ruleset.declarations.values() if isinstance(entry, AttackAction)]
    return [
        each
        for slug in owned
        for each in attacks
        if slug in (each.slug, each.granted_by) and not each.natural
    ]


@dataclass
class Hidden(Trigger):
    """A figure has answered an attack by making itself hard to see."""

    figure: Figure
    attack: Declared

    def subjects(self) -> list[Figure]:
        return [self.attack.use.figure]

    def prompt(self, table: Table) -> str:
        return f"{self.figure.name} hides from the attack."


class Concealment(Defence):
    def matters(self, table: Table, use: Use) -> bool:
        if isinstance(use.trigger, Declared):
            attacks = use.trigger.use.action.attacks_of(table, use.trigger.use)
            return not (attacks and all(attack.automatic for attack in attacks))
        return super().matters(table, use)

    def resolve(self, table: Table, use: Use) -> None:
        super().resolve(table, use)
        if isinstance(use.trigger, Declared):
            react(table, Hidden(use.figure, use.trigger))
