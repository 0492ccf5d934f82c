"""Ways of being unpleasant or hard to hurt."""

from ..model.declaration import HOUSE, STATED, Type, physical
from ..model.state import Effect, Figure, Phase, Until
from ..rules.actions import Action, Use
from ..rules.aiming import Attack
from ..rules.attacks import best_blow, retaliating
from ..rules.damage import wound
from ..rules.hooks import Rule
from ..rules.stats import Stat
from ..rules.table import Table


@physical("Spiny Hide", points=20, source=HOUSE)
class SpinyHide(Rule):
    """A figure that grabs, pins or engulfs it suffers {wounds} wound."""

    rulings = ("The wound comes once, as the hold is taken, and may be absorbed. Cables are not hurt.",)
    type, wounds = Type.DEFENSIVE, 1

    def was_attacked(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.natural and attack.use.action.grips and attack.hits and not attack.cancelled:
            assert isinstance(attack.target, Figure)
            wound(table, attack.attacker, self.wounds, attack.target, self.name)


@physical("Defensive Posture", points=20, source=STATED)
class DefensivePosture(Action):
    """In its movement phase it may hunch down, and take no more actions that turn. Until its next turn starts
    it has +{toughness} Toughness, is attacked as if it were prone, and does not retaliate."""

    rulings = (
        "It stays where it is, so it hunches instead of moving, and cannot Back Flip.",
        "It still rolls to heal, and may react once its own turn is over.",
    )
    toughness = 2
    type, phases = Type.DEFENSIVE, (Phase.MOVEMENT,)
    ends_phase, forfeits = True, (Phase.RANGED, Phase.CLOSE)

    def resolve(self, table: Table, use: Use) -> None:
        table.add(self.slug, use.figure, Until.NEXT_TURN)

    def stat(self, table: Table, me: Effect, figure: Figure, stat: Stat, value: int) -> int:
        return value + self.toughness if stat is Stat.TOUGHNESS else value

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        attack.target_prone = True

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        own_turn = table.state.active == use.figure.monster
        if not use.action.free and (own_turn or use.action.moves or retaliating(use)):
            return f"{use.figure.name} is hunched in its defensive posture."
        return None

    def worth(self, table: Table, use: Use) -> float:
        def threat() -> float:
            return sum(
                max(0.0, best_blow(table, enemy) or 0) * table.stat(enemy, Stat.NATURAL_ATTACKS)
                for enemy in table.enemies(use.figure)
            )

        before = threat()
        with table.supposing(Effect(self.slug, use.figure.id)):
            return before - threat()
