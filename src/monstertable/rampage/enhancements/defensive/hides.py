"""Ways of being unpleasant or hard to hurt."""

from monstertable.rampage.basics import Flight, best_blow
from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Action,
    Attack,
    Effect,
    Figure,
    Phase,
    Rule,
    Stat,
    Table,
    Type,
    Until,
    Use,
    in_its_turn,
    physical,
    retaliating,
    wound,
)


@physical("Spiny Hide", points=20, source=HOUSE)
class SpinyHide(Rule):
    """A figure that grabs, pins or engulfs it suffers {wounds} wound."""

    rulings = ("The wound comes once, as the hold is taken, and may be absorbed. Cables are not hurt.",)
    type, wounds = Type.DEFENSIVE, 1

    def on_attacked(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.natural and attack.use.action.grips and attack.hits and not attack.cancelled:
            assert isinstance(attack.target, Figure)
            wound(table, attack.attacker, self.wounds, attack.target, self.name)


@physical("Defensive Posture", points=20, source=STATED)
class DefensivePosture(Action):
    """In its movement phase it may hunch down, and take no more actions that turn. Until its next turn starts
    it has +{toughness} Toughness, is attacked as if it were prone, and does not retaliate."""

    rulings = (
        "It may hunch before or after its move. Then it cannot move, so it cannot Back Flip or be lured.",
        "It may still pay to stay aloft.",
        "It still rolls to heal, and may react once its own turn is over.",
    )
    toughness = 2
    type, phases = Type.DEFENSIVE, (Phase.MOVEMENT,)
    ends_phase, follows_move, forfeits = True, True, (Phase.RANGED, Phase.CLOSE)

    def resolve(self, table: Table, use: Use) -> None:
        table.add(self.slug, use.figure, Until.NEXT_TURN)

    def modify_stat(self, table: Table, effect: Effect, figure: Figure, stat: Stat, value: int) -> int:
        return value + self.toughness if stat is Stat.TOUGHNESS else value

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attack.target_prone = True

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        own_turn = in_its_turn(table, use.figure)
        barred = (
            not use.action.is_free and not isinstance(use.action, Flight) and (own_turn or retaliating(use))
        )
        return self.forbid_moving(table, effect, use.figure) if barred else None

    def forbid_moving(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        return f"{figure.name} is hunched in its defensive posture."

    def worth(self, table: Table, use: Use) -> float:
        def threat() -> float:
            return sum(
                max(0.0, best_blow(table, enemy) or 0) * table.stat(enemy, Stat.NATURAL_ATTACKS)
                for enemy in table.enemies(use.figure)
            )

        before = threat()
        with table.suppose(effect=Effect(self.slug, use.figure.id)):
            return before - threat()


@physical("Slimy", points=10, source=HOUSE)
class Slimy(Rule):
    """Hard to get a grip on: +{modifier} to the target number to grab, pin, engulf or cable it."""

    type, modifier = Type.DEFENSIVE, 2

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.use.action.grips:
            attack.modify(self.modifier, self.name)
