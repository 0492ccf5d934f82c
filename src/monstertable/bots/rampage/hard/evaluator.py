"""How `hard` weighs things. It counts every blow that comes back, and what its power could do in defence."""

from functools import cached_property

from ....rampage.model.builds import natural_wounds
from ....rampage.model.state import Figure, Phase, Until
from ....rampage.rules.combat.attack import Declared
from ....rampage.rules.combat.attack_kinds import CloseAttack
from ....rampage.rules.combat.stakes import harm_value
from ....rampage.rules.combat.targeting import attacks_left, chance_of
from ....rampage.rules.core.action import Use
from ....rampage.rules.core.stats import Measure, Stat
from ....rampage.rules.core.table import Table
from ....rampage.rules.decisions.legality import offered, price_of
from ....rampage.rules.dice import Rolled
from ..evaluation.evaluator import BUILDING_BLOW, ENERGY, Evaluator, Style, blow, natural_attack, retaliation
from ..evaluation.suppositions import next_turn, point_blank
from .capabilities import Capabilities, capabilities_of, close_phase
from .outlook import outlook_of

GUARD = 0.7  # the share of a defence's worth that counts before the attack has come
RETALIATION_SHARE = 0.85  # the share of a retaliation that puts it off striking


def usual_power(table: Table) -> int:
    return table.settings.power_from(table.settings.power_die // 2 + 1)


class HardEvaluator(Evaluator):
    def __init__(self, table: Table, figure: Figure) -> None:
        super().__init__(table, figure)
        self.outlook = outlook_of(table, figure, next(iter(self.enemies), None))
        self.wariness = self.outlook.wariness
        self.urgency = self.outlook.urgency
        self.style = Style(buildings=self.outlook.timed if self.enemies and not self.marks else 1.0)
        self._guards: dict[int, float] = {}

    @cached_property
    def building_blow(self) -> float:
        table, figure, settings = self.table, self.figure, self.table.settings
        tallest = max(table.ground.buildings, key=lambda each: table.state.sections[each.index], default=None)
        if tallest is None:
            return 0.0
        wounds = natural_wounds(table.stat(figure, Stat.STRENGTH), settings)
        hits = chance_of(table, settings.natural_building_target)
        return self.style.buildings * hits * harm_value(table, figure, tallest, wounds)

    @cached_property
    def prefers_figures(self) -> bool:
        return self.building_blow <= BUILDING_BLOW and not self.marks

    @cached_property
    def enemy_capabilities(self) -> Capabilities:
        """The nearest enemy's, as they will be in its next turn."""
        table, enemy = self.table, self.enemies[0]
        power = table.monster(enemy).power if self.outlook.enemy_next else usual_power(table)
        with next_turn(table, enemy, power):
            return capabilities_of(Evaluator(table, enemy), self.figure)

    @cached_property
    def is_idle(self) -> bool:
        """With a lead on score, waiting is a plan."""
        return not self.outlook.ahead and super().is_idle

    def cost(self, use: Use) -> float:
        energy = price_of(self.table, use).energy
        if not energy or use.trigger or not self.enemies:
            return energy * ENERGY
        table, figure, enemy = self.table, self.figure, self.enemies[0]
        power, lost = table.monster(figure).power, 0.0
        in_reach = table.within(enemy, figure, table.measure(enemy, Measure.REACH))
        if self.outlook.enemy_next or (in_reach and table.state.phase is not Phase.HEALING):
            lost = self._guard(power) - self._guard(max(0, power - energy))
            if lost and not in_reach:
                lost *= (
                    table.gap(figure, enemy) <= self.enemy_capabilities.run + self.enemy_capabilities.reach
                )
        return energy * ENERGY + GUARD * max(0.0, lost)

    def _guard(self, power: int) -> float:
        """What its best reaction would save it from the nearest enemy's blows, with that much power."""
        if power not in self._guards:
            table, figure, enemy = self.table, self.figure, self.enemies[0]
            attack = Declared(Use(natural_attack(table), enemy, targets=(figure,)), [figure])
            with point_blank(table, enemy, figure), table.suppose(table.monster(figure), power=power):
                self._guards[power] = Evaluator(table, figure).best_of(offered(table, figure, attack))
        return self._guards[power]

    def worth(self, use: Use) -> float:
        """The first blow at an enemy bears its share of what that enemy will do in return."""
        worth, table, figure, action = super().worth(use), self.table, self.figure, use.action
        if table.state.phase is not Phase.CLOSE or worth <= 0:
            return worth
        if use.trigger:
            smashing = table.state.active == figure.monster and not table.state.provoked
            spared = action.once is Until.GAME and isinstance(use.trigger, Rolled) and smashing
            return 0.0 if spared and self.outlook.rounds_left > 1 else worth  # a fight will need it more
        if isinstance(action, CloseAttack) and action.provokes:
            for enemy in use.targets:
                if isinstance(enemy, Figure) and (enemy.id, figure.id) not in table.state.provoked:
                    worth -= self._retaliation_by(enemy) / max(1, attacks_left(table, figure))
        return worth

    def _retaliation_by(self, enemy: Figure) -> float:
        """Its retaliation, unless our blows destroy it first or a friend has already drawn that."""
        table, figure = self.table, self.figure
        if any(struck == enemy.id for struck, _ in table.state.provoked):
            return 0.0
        dealt = blow(table, figure, enemy) * attacks_left(table, figure) / (1 + 1 / enemy.wounds)
        survives = 1 - min(0.7, 0.6 * dealt / enemy.wounds) if enemy.wounds <= 3 else 1.0
        return RETALIATION_SHARE * self.wariness * survives * retaliation(table, enemy, figure)

    def close_combat(self) -> float:
        """It need not attack an enemy that it stands next to, and draws no retaliation unless it does."""
        table, figure = self.table, self.figure
        blows, reach = attacks_left(table, figure) * self.can_strike(), table.measure(figure, Measure.REACH)
        near = [target for target in table.targets() if table.within(figure, target, reach)]
        best = 0.0
        for target in near if blows else ():
            if isinstance(target, Figure) and table.opposed(figure, target):
                dealt = close_phase(table, figure, target)
                best = max(best, dealt and dealt - self._retaliation_by(target))
            elif not isinstance(target, Figure) and best < 2 * blows * self.building_blow:
                best = max(best, self.style.of(target) * blow(table, figure, target) * blows)
        return best + self.boost()

    def retaliation_risk(self) -> float:
        return 0.0  # it is counted with the blows that draw it
