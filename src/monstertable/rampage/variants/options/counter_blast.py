"""Meeting a blast with the same blast."""

from collections.abc import Sequence
from dataclasses import dataclass

from monstertable.rampage.rules import (
    D10,
    STATED,
    Action,
    Amount,
    Attack,
    BidEvent,
    Category,
    ClashEvent,
    Declared,
    Effect,
    Figure,
    Input,
    Price,
    RangedAttack,
    Roll,
    Table,
    Trigger,
    Type,
    Use,
    choose,
    declare,
    funds,
    hit_chance,
    perform,
    price_of,
    ranked,
)


@declare(Category.OPTION, "Counter Blast", STATED)
class CounterBlast(Action):
    """The target of a ranged enhancement that wounds, and has no area of effect, may answer with the same
    enhancement if it has it. Each side may spend more atomic power, and adds that to a d10. If the defender's
    total is higher, the attack is blocked. If the attacker's is, the attack hits."""

    rulings = (
        "The defender pays the enhancement's least energy. The attacker bids first; a tie is rolled again.",
        "An attacker that wins needs no roll to hit, with any of its shots at that target.",
        "The hit comes at once, so it is too late for another defence.",
        "Only an atomic enhancement counters. Facing does not matter, and the defender keeps its own shot.",
        "A spray is countered only by the figure that it is aimed at, and still catches the rest.",
        "A Hand Held item pays, and bids, from its own power.",
    )
    type, atomic, triggers = Type.DEFENSIVE, True, (Declared,)

    def offer(
        self, table: Table, figure: Figure, owned: Effect | None, trigger: Trigger | None
    ) -> Use | None:
        """It works through the defender's own blast, which may be Hand Held."""
        assert isinstance(trigger, Declared)
        blast = table.owned(figure, trigger.action.slug) if table.effect(self.slug) else None
        return super().offer(table, figure, blast, trigger) if blast else None

    def applies(self, table: Table, use: Use) -> bool:
        blast = _declared(use).action
        if not isinstance(blast, RangedAttack) or not blast.atomic or blast.is_area:
            return False
        incoming = _incoming(table, use)
        return incoming is not None and incoming.wounds > 0

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(_declared(use).action.energy)

    def resolve(self, table: Table, use: Use) -> None:
        blast, defender = _declared(use).use, use.figure
        attacker, stake = blast.figure, self._stake(table, use)
        first = _bid(table, Bidding(blast, defender, _spare(table, use), stake))
        second = _bid(table, Bidding(use, attacker, first, stake, answering=True))
        bids = {attacker: first, defender: second}
        rivals = [figure for figure in table.state.figures if figure in bids]
        winner = ranked(table, rivals, Roll.CHART, "in the clash of blasts", bonuses=bids)[0]
        attack = _incoming(table, use)
        blast.spared += (defender.id,)  # the clash settles it, one way or the other
        if winner is defender:
            text = f"{defender.name} wins the clash, and blocks {blast.action.name}."
        else:
            text = f"{attacker.name} wins the clash, and {blast.action.name} hits {defender.name}."
        table.log(ClashEvent(text, figure=winner.id))
        if attack and winner is attacker and table.present(defender):
            attack.automatic = True
            _declared(use).action.roll_attack(table, attack)

    def worth(self, table: Table, use: Use) -> float:
        """Supposes that both sides bid all that they have."""
        declared = _declared(use)
        lead = _spare(table, use) - price_of(table, use).energy - _spare(table, declared.use)
        return declared.threat(table, use.figure) - (1 - _winning_chance(lead)) * self._stake(table, use)

    def _stake(self, table: Table, use: Use) -> float:
        """What the blast would cost the defender if it were sure to hit."""
        incoming = _incoming(table, use)
        chance = hit_chance(table, incoming) if incoming else 0
        return _declared(use).threat(table, use.figure) / chance if chance else 0.0


@dataclass
class Bidding(Trigger):
    """Two blasts are locked together, and one side may strengthen its own."""

    blast: Use
    rival: Figure
    against: int  # the rival's bid, or the most that it could be
    stake: float
    answering: bool = False  # the rival has made its bid

    def prompt(self, table: Table) -> str:
        name, rival = self.blast.figure.name, self.rival.name
        situation = f"{rival} adds {self.against} to its roll" if self.answering else f"{rival} counters"
        return f"{situation}. {name} may spend atomic power to add to its own d10."


@declare(Category.ACTION, "Bid", STATED)
class Bid(Action):
    """In a Counter Blast, each point of atomic power that a side bids adds 1 to its roll."""

    rulings = ("A bid is spent, win or lose.",)
    triggers, is_free, announced = (Bidding,), True, False

    def offer(
        self, table: Table, figure: Figure, owned: Effect | None, trigger: Trigger | None
    ) -> Use | None:
        assert isinstance(trigger, Bidding)
        return super().offer(table, figure, trigger.blast.owned, trigger)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Amount("energy", "Atomic power", range(1, _spare(table, use) + 1)),)

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(use.number("energy", 1))

    def resolve(self, table: Table, use: Use) -> None:
        text = f"{use.figure.name} pours {use.paid} more atomic power into its blast."
        table.log(BidEvent(text, figure=use.figure.id, energy=use.paid))

    def worth(self, table: Table, use: Use) -> float:
        bidding = use.trigger
        assert isinstance(bidding, Bidding)
        lead = use.number("energy", 1) - bidding.against
        return bidding.stake * (_winning_chance(lead) - _winning_chance(-bidding.against))


def _declared(use: Use) -> Declared:
    assert isinstance(use.trigger, Declared)
    return use.trigger


def _incoming(table: Table, use: Use) -> Attack | None:
    """The attack that is aimed at the defender, unless a clash has settled it."""
    blast, defender = _declared(use).use, use.figure
    if defender not in blast.targets:
        return None
    return next(
        (attack for attack in blast.action.attacks_of(table, blast) if attack.target is defender), None
    )


def _spare(table: Table, use: Use) -> int:
    return funds(table, use.figure, price_of(table, use))


def _bid(table: Table, bidding: Bidding) -> int:
    use = choose(table, bidding.blast.figure, bidding, "Add nothing")
    if use is None:
        return 0
    perform(table, use)
    return use.paid


def _winning_chance(lead: int) -> float:
    """For the side that adds `lead` more to its d10, with ties rolled again."""
    margins = [mine + lead - theirs for mine in D10 for theirs in D10]
    return sum(margin > 0 for margin in margins) / sum(margin != 0 for margin in margins)
