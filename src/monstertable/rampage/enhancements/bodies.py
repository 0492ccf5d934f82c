"""Enhancements to a monster's whole body."""

from collections.abc import Iterable

from ..model.declaration import HOUSE, STATED, Type, physical
from ..model.design import Design, Purchase
from ..model.ruleset import Ruleset
from ..model.state import Effect, Figure, Until
from ..rules.actions import Action, Use
from ..rules.aiming import Attack, hit_chance
from ..rules.gaits import Gait
from ..rules.hooks import Rule
from ..rules.stats import Arc
from ..rules.strikes import Hit, Strike
from ..rules.table import Table


class Body(Rule):
    """A monster has at most one."""

    def problems(self, purchase: Purchase, design: Design, ruleset: Ruleset) -> Iterable[str]:
        owned = (ruleset.declarations[each.enhancement] for each in design.enhancements)
        bodies = sorted({entry.name for entry in owned if isinstance(entry, Body)})
        if len(bodies) > 1:
            yield f"A monster has at most one Body enhancement, and this has {' and '.join(bodies)}."


@physical("Amorphous Blob Body", points=30, source=STATED)
class AmorphousBlobBody(Body):
    """A shapeless jelly. Every facing is its front, it oozes through any gap of {gap}" or more, and it may
    Engulf. It cannot have another Body enhancement."""

    rulings = ("It must end its move where its whole base fits.",)
    sources = {"gap": HOUSE}
    gap = 0.1

    def arc(self, table: Table, me: Effect, figure: Figure, arc: Arc) -> Arc:
        return Arc.FRONT

    def moving(self, table: Table, me: Effect, gait: Gait) -> None:
        gait.girth = max(self.gap / 2, 0.02)


@physical("Slug Body", points=-10, source=STATED)
class SlugBody(Body):
    """On or under the ground it goes only {walk}" for each point of Distance, or {run}" at a run. With wings
    it is worth {winged_points} points. It cannot have another Body enhancement."""

    rulings = ("Either kind of Wings counts. A levitating slug is off the ground.",)
    walk, run, winged_points = 1, 2, -5
    priority = 1  # a limit on what other rules leave

    def cost(self, purchase: Purchase, design: Design, ruleset: Ruleset) -> int:
        return self.winged_points if design.has("wings") or design.has("wings-double-pair") else self.points

    def moving(self, table: Table, me: Effect, gait: Gait) -> None:
        if gait.grounded or gait.burrowing:
            gait.pace = min(gait.pace, self.run if gait.running else self.walk)


@physical("Slimy", points=10, source=HOUSE)
class Slimy(Rule):
    """Hard to get a grip on: +{modifier} to the target number to grab, pin, engulf or cable it."""

    type, modifier = Type.DEFENSIVE, 2

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.use.action.grips:
            attack.modify(self.modifier, self.name)


@physical("Disposable Parts", points=20, source=STATED)
class DisposableParts(Action):
    """Once a game, after it is hit and before it rolls to absorb, it sheds something that it can spare. That
    attack, and whatever comes with it, does nothing to it."""

    rulings = ("It is a reaction, so a monster that can take no actions cannot use it.",)
    moments, once = (Hit,), Until.GAME

    def resolve(self, table: Table, use: Use) -> None:
        assert isinstance(use.moment, Hit)
        use.moment.attack.cancelled = True

    def worth(self, table: Table, use: Use) -> float:
        assert isinstance(use.moment, Hit)
        attack = use.moment.attack
        assert isinstance(attack.use.action, Strike)
        saved = abs(attack.use.action.attack_worth(table, attack)) / max(0.1, hit_chance(table, attack))
        return saved - use.figure.wounds / 8  # while it is healthy, a worse blow may come
