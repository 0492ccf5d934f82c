"""Shrugging off one attack."""

from monstertable.rampage.rules import (
    STATED,
    Action,
    AttackAction,
    Hit,
    Table,
    Until,
    Use,
    hit_chance,
    physical,
    time_left,
)


@physical("Disposable Parts", points=20, source=STATED)
class DisposableParts(Action):
    """Once a game, after it is hit and before it rolls to absorb, it sheds something that it can spare. That
    attack, and whatever comes with it, does nothing to it."""

    rulings = ("It is a reaction, so a monster that can take no actions cannot use it.",)
    triggers, once, answers_reactions = (Hit,), Until.GAME, True

    def resolve(self, table: Table, use: Use) -> None:
        assert isinstance(use.trigger, Hit)
        use.trigger.attack.cancelled = True
        use.trigger.attack.use.spared += (use.figure.id,)  # from the bombs still to land

    def worth(self, table: Table, use: Use) -> float:
        assert isinstance(use.trigger, Hit)
        attack = use.trigger.attack
        assert isinstance(attack.use.action, AttackAction)
        saved = abs(attack.use.action.attack_worth(table, attack)) / max(0.1, hit_chance(table, attack))
        return saved - 1.25 * time_left(table, use.figure)  # while it is healthy, a worse blow may come
