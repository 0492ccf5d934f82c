"""What a use or a place is worth. It knows no enhancement or scenario, and goes by each rule's estimates."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ....rampage.basics.natural_attacks import NaturalAttack
from ....rampage.field.geometry import EPSILON, bearing
from ....rampage.model.battlefield import Building
from ....rampage.model.declaration import Type
from ....rampage.model.state import Figure, Phase, Target
from ....rampage.rules.combat.attack import AttackAction
from ....rampage.rules.combat.attack_kinds import RangedAttack
from ....rampage.rules.combat.defences import Defence
from ....rampage.rules.combat.stakes import WOUNDS_A_ROUND
from ....rampage.rules.combat.targeting import attacks_left, retaliation_limit, sees
from ....rampage.rules.core.action import Use
from ....rampage.rules.core.hooks import Rule
from ....rampage.rules.core.stats import Arc, Measure, Stat
from ....rampage.rules.core.table import Table
from ....rampage.rules.decisions.legality import (
    candidates,
    legal_uses,
    offered,
    price_of,
    refusal,
    unaffordable,
    unavailable,
)
from ....rampage.rules.movement.moves import Move
from ....rampage.rules.movement.travel import encounters
from ....rampage.rules.round import yet_to_act
from .modifiers import rear_factor
from .navigation import Navigator
from .suppositions import moved, spending

# Every weight is in wounds.
ENERGY = 0.02  # a point that nothing else would use
SAVED_ENERGY = 0.08  # a point that a defence might need later in the round
NEEDED_ENERGY = 0.12  # a point that one of its shots would have used
INCH = 0.045  # from what it is after
RETALIATION = 0.6  # the share of the enemy's blows that counts against standing next to it
PRONE = 0.5
BUILDING_BLOW = 0.28
FLIGHT = 0.1  # an inch from the enemy, to one that has only to survive
SEEN = 0.5  # to the same, being in an enemy's sight

AT_HAND = 4  # inches
FAR = 12

Weighed = tuple[float, Use]


class Style(NamedTuple):
    """Scales what a bot thinks that harming buildings and monsters is worth."""

    buildings: float = 1.0
    monsters: float = 1.0

    def of(self, target: Target) -> float:
        return self.buildings if isinstance(target, Building) else self.monsters


EVEN = Style()


def natural_attack(table: Table) -> AttackAction:
    action = table.index.rules[NaturalAttack.slug]
    assert isinstance(action, AttackAction)
    return action


def _only_aims(kind: type[AttackAction]) -> bool:
    """Whether, in its user's own turn, it attacks just its targets and refuses just what `aim` refuses."""
    return (
        kind.refusal in (AttackAction.refusal, NaturalAttack.refusal)
        and kind.victims_of is AttackAction.victims_of
        and kind.attacks_of is AttackAction.attacks_of
    )


def blow(table: Table, figure: Figure, target: Target) -> float:
    """The worth of one natural attack from where the figure stands, or 0 if it cannot be made."""
    action = natural_attack(table)
    attack = action.aim(table, Use(action, figure, targets=(target,)), target)
    return 0.0 if attack.refusal else action.attack_worth(table, attack)


def blows_back(table: Table, struck: Figure, *, from_behind: bool) -> int:
    """How many natural attacks it has in retaliation."""
    if unavailable(table, Use(natural_attack(table), struck)):
        return 0
    blows = min(table.stat(struck, Stat.NATURAL_ATTACKS), retaliation_limit(table, struck))
    return min(blows, table.settings.rear_retaliation) if from_behind else blows


def retaliation(table: Table, enemy: Figure, figure: Figure) -> float:
    """What `enemy` would do to `figure` in hitting back."""
    if not table.within(enemy, figure, table.measure(enemy, Measure.REACH)):
        return 0.0
    blows = blows_back(table, enemy, from_behind=table.arc(enemy, figure.at) is Arc.REAR)
    with table.suppose(enemy, facing=bearing(enemy.at, figure.at)):
        return max(0.0, blow(table, enemy, figure)) * blows


class Evaluator:
    """Weighs one figure's choices at one decision."""

    wariness = RETALIATION
    urgency = 1.0  # how keen it is to close with the enemy

    def __init__(self, table: Table, figure: Figure, style: Style = EVEN) -> None:
        self.table, self.figure, self.style = table, figure, style
        self._boosts: dict[object, float] = {}

    @cached_property
    def prefers_figures(self) -> bool:
        """Whether it leaves buildings alone while there is an enemy to attack, which saves weighing them."""
        return self.style.buildings <= self.style.monsters and not self.marks

    @cached_property
    def marks(self) -> list[Building]:
        """The buildings that a rule has set it on."""
        return self.table.collect(Rule.list_bot_targets, self.figure, self.figure)

    @cached_property
    def building_blow(self) -> float:
        """A guess at what a natural attack on a building is worth."""
        return BUILDING_BLOW * self.style.buildings

    @cached_property
    def enemies(self) -> list[Figure]:
        """Nearest first."""
        return sorted(self.table.enemies(self.figure), key=lambda enemy: self.table.gap(self.figure, enemy))

    @cached_property
    def navigator(self) -> Navigator:
        """Its routes start from where the figure stands when this is first used."""
        return Navigator(self.table, self.figure, self.enemies)

    @cached_property
    def shots(self) -> list[Use]:
        offers = offered(self.table, self.figure, Phase.RANGED)
        return [offer for offer in offers if isinstance(offer.action, AttackAction)]

    @cached_property
    def boosters(self) -> list[Use]:
        """Its atomic enhancements for close combat."""
        offers = offered(self.table, self.figure, Phase.CLOSE)
        return [offer for offer in offers if offer.action.atomic and offer.action.type is Type.CLOSE]

    @cached_property
    def defends(self) -> bool:
        """Whether it has a defence to keep power for."""
        rules = self.table.index.rules
        return any(isinstance(rules[owned.rule], Defence) for owned in self.table.enhancements(self.figure))

    @cached_property
    def is_idle(self) -> bool:
        """Whether it is fit to fight, but has no enemy at hand and nothing to attack."""
        table, figure = self.table, self.figure
        fit = self.style.monsters > 0 and 2 * figure.wounds > figure.max_wounds
        at_hand = (table.within(figure, e, AT_HAND) and sees(table, figure, e) for e in self.enemies)
        return fit and not any(at_hand) and self.attacks() <= 0

    @cached_property
    def has_only_to_survive(self) -> bool:
        """Whether it is ahead on score and nearly spent, with time almost up and no other goal."""
        table, figure = self.table, self.figure
        rounds, own = table.last_round() - table.state.round + 1, table.monster(figure)
        if rounds > 2 or figure.wounds > WOUNDS_A_ROUND * rounds or len(table.figures(own)) > 1:
            return False
        ahead = all(table.monster(enemy).score < own.score for enemy in self.enemies)
        return bool(self.enemies) and ahead and not table.is_heard(Rule.modify_place_value, figure)

    def worth(self, use: Use) -> float:
        """As its style sees it."""
        table, action, style = self.table, use.action, self.style
        worth = action.worth(table, use)
        if style == EVEN or not action.offensive:
            return worth
        if isinstance(action, AttackAction) and (attacks := action.attacks_of(table, use)):
            shares = [(abs(action.attack_worth(table, each)), style.of(each.target)) for each in attacks]
            if whole := sum(share for share, _ in shares):
                return worth * sum(share * scale for share, scale in shares) / whole
        return worth * (style.of(use.targets[0]) if use.targets else style.monsters)

    def cost(self, use: Use) -> float:
        """What its energy is worth."""
        energy = price_of(self.table, use).energy
        if not energy:
            return 0.0
        cost = energy * (SAVED_ENERGY if use.trigger is None and self.defends else ENERGY)
        if use.trigger is not None:
            return cost + NEEDED_ENERGY * self._shortfall(energy, self._appetites)
        if Phase.RANGED in use.action.phases and not isinstance(use.action, Defence):
            return cost
        # The prospects already reckon with its first shot.
        first = self._shortfall(energy, self._appetites[:1])
        return cost + NEEDED_ENERGY * (self._shortfall(energy, self._appetites) - first)

    @cached_property
    def _appetites(self) -> list[float]:
        """The energy that each shot still to come in this round could use, the greatest first."""
        table, figure = self.table, self.figure
        rules = (table.index.rules[owned.rule] for owned in table.enhancements(figure))
        wanted = sorted(
            [rule.full_energy for rule in rules if isinstance(rule, RangedAttack) and rule.wounds]
        )
        if not wanted or figure not in yet_to_act(table, Phase.RANGED):
            return []
        return wanted[::-1][: table.settings.ranged_attacks]

    def _shortfall(self, energy: int, appetites: list[float]) -> float:
        """How much of that energy its shots would have used."""
        return max(0.0, min(energy, sum(appetites) + energy - self.table.monster(self.figure).power))

    def net(self, use: Use) -> float:
        return self.worth(use) - self.cost(use)

    def weighed(self, offer: Use, floor: float = 0.0, *, roughly: bool = False) -> Iterator[Weighed]:
        """The action's legal uses that are worth more than `floor`. Roughly, any one building will do."""
        table, action = self.table, offer.action
        if type(action).worth is not AttackAction.worth:
            yield from ((net, use) for use in legal_uses(table, offer) if (net := self.net(use)) > floor)
        elif unavailable(table, offer) is None:
            assert isinstance(action, AttackAction)
            yield from self._attacks_over(action, offer, floor, roughly)

    def _attacks_over(
        self, action: AttackAction, offer: Use, floor: float, roughly: bool
    ) -> Iterator[Weighed]:
        table = self.table
        picky = self.prefers_figures and (roughly or not action.is_spray)
        # One that cannot be aimed is worth nothing, so a plain one need not be aimed again to check it.
        plain = offer.trigger is None and not action.is_spray and _only_aims(type(action))
        mark: Target | None = None  # figures come first, and once one is found no building is tried
        passed_over, best_plain = (
            None,
            -math.inf,
        )  # of buildings, only the best so far is tried in dearer ways
        for use in candidates(table, offer, action.inputs(table, offer)):
            target = use.targets[0] if use.targets else None
            at_a_building = isinstance(target, Building)
            if at_a_building and ((mark and mark is not target) or (use.choices and target is passed_over)):
                continue
            net = self.net(use)
            if at_a_building and not use.choices:
                passed_over, best_plain = (target, best_plain) if net <= best_plain else (None, net)
            if net > 0 and (roughly if at_a_building else picky):
                mark = target
            refuse = unaffordable if plain and len(use.targets) == 1 else refusal
            if net > floor and refuse(table, use) is None:
                yield net, use

    def best_of(self, offers: list[Use]) -> float:
        best = 0.0
        for offer in offers:
            for net, _ in self.weighed(offer, best, roughly=True):
                best = max(best, net)
        return best

    def opportunity_cost(self, use: Use) -> float:
        """What the rest of the turn loses by a use: the phases that it gives up, or its energy."""
        table = self.table
        if use.trigger is None and table.state.phase is Phase.MOVEMENT:
            before = self.prospects()
            with spending(table, self.figure, price_of(table, use).energy):
                return before - self.prospects(use.action.forfeits)
        if use.trigger or table.state.phase is not Phase.RANGED or not self.boosters:
            return 0.0
        energy, power = price_of(table, use).energy, table.monster(self.figure).power
        if not energy:
            return 0.0
        if all(
            not offer.action.inputs(table, offer) and price_of(table, offer).energy <= power - energy
            for offer in self.boosters
        ):
            return 0.0
        before = self.boost()
        with spending(table, self.figure, energy):
            return before - self.boost()

    def boost(self) -> float:
        """The most that one atomic enhancement would add to its close combat. It is slow to weigh, so
        places that are about as far from the enemy share one answer."""
        table, figure = self.table, self.figure
        if not self.boosters:
            return 0.0
        enemy = min(self.enemies, key=lambda enemy: table.gap(figure, enemy), default=None)
        if enemy is None or not table.within(figure, enemy, table.measure(figure, Measure.MAX_REACH)):
            return 0.0
        reaches = max(0.0, table.gap(figure, enemy) - EPSILON) // table.measure(figure, Measure.REACH)
        open_to_it = table.arc(figure, enemy.at) is not Arc.REAR and sees(table, figure, enemy)
        edge = rear_factor(table) if table.arc(enemy, figure.at) is Arc.REAR else 1.0
        key = reaches, open_to_it, figure.prone, table.monster(figure).power
        if key not in self._boosts:
            self._boosts[key] = self.best_of(self.boosters) / (edge or 1.0)
        return self._boosts[key] * edge

    def can_strike(self) -> bool:
        return unavailable(self.table, Use(natural_attack(self.table), self.figure)) is None

    def close_combat(self) -> float:
        return self._best_blow() * attacks_left(self.table, self.figure) + self.boost()

    def retaliation_risk(self) -> float:
        """What counts against standing within the enemy's reach."""
        return self.wariness * sum(retaliation(self.table, enemy, self.figure) for enemy in self.enemies)

    def _best_blow(self) -> float:
        """On an enemy in reach, or else on whatever is."""
        table, figure, style = self.table, self.figure, self.style
        if not self.can_strike():
            return 0.0
        reach = table.measure(figure, Measure.REACH)
        near = (enemy for enemy in self.enemies if table.within(figure, enemy, reach))
        best = max((style.monsters * blow(table, figure, enemy) for enemy in near), default=0.0)
        if best > 0 and self.prefers_figures:
            return best
        others = (t for t in table.targets() if not isinstance(t, Figure) and table.within(figure, t, reach))
        return max((0.0, best, *(style.of(target) * blow(table, figure, target) for target in others)))

    def goal_value(self) -> float:
        """What the scenario, and its own taste, make of where the figure stands."""
        table, figure, style = self.table, self.figure, self.style
        worth = self.navigator.progress(INCH * self.urgency * style.monsters)
        if self.has_only_to_survive:
            exposed = sum([sees(table, enemy, figure) for enemy in self.enemies])
            return FLIGHT * min(FAR, *(table.gap(figure, enemy) for enemy in self.enemies)) - SEEN * exposed
        if style.buildings > style.monsters:
            nearest = min((table.gap(figure, building) for building in table.ground.buildings), default=0)
            worth -= INCH * (style.buildings - style.monsters) * nearest
        return worth

    def prospects(self, forfeits: tuple[Phase, ...] = ()) -> float:
        """What the rest of the turn promises from where the figure stands, less what it invites."""
        return (
            self.goal_value() - PRONE * self.figure.prone + self.attacks(forfeits) - self.retaliation_risk()
        )

    def attacks(self, forfeits: tuple[Phase, ...] = ()) -> float:
        """Its best shot and its close combat, from where it stands."""
        table, figure, worth = self.table, self.figure, 0.0
        if Phase.RANGED not in forfeits:
            shots = (b for b in offered(table, figure, Phase.RANGED) if isinstance(b.action, AttackAction))
            worth += self.best_of(list(shots))
        if Phase.CLOSE not in forfeits:
            worth += self.close_combat()
        return worth

    def on_the_way(self, use: Use) -> float:
        """What a move is worth apart from where it ends."""
        worth = self.net(use)
        if isinstance(use.action, Move):
            worth += sum(met.worth for met in encounters(self.table, use.action.trip_of(self.table, use)))
        return worth

    def after(self, use: Use) -> float:
        """The prospects once this move is made."""
        with moved(self.table, use):
            return self.prospects(use.action.forfeits)
