"""Enhancements to a monster's whole body."""

from collections.abc import Iterable

from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Arc,
    Design,
    Effect,
    Figure,
    Height,
    MoveProfile,
    Purchase,
    Rule,
    RulesetView,
    Table,
    physical,
)


class Body(Rule):
    """A monster has at most one."""

    def purchase_problems(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> Iterable[str]:
        owned = (ruleset.declarations.get(each.enhancement) for each in design.enhancements)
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

    def modify_arc(self, table: Table, effect: Effect, figure: Figure, arc: Arc) -> Arc:
        return Arc.FRONT

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        profile.girth = max(self.gap / 2, 0.02)


@physical("Slug Body", points=-10, source=STATED)
class SlugBody(Body):
    """On or under the ground it goes only {walk}" for each point of Distance, or {run}" at a run. With wings
    it is worth {winged_points} points. It cannot have another Body enhancement."""

    rulings = ("Either kind of Wings counts. A levitating slug is off the ground.",)
    walk, run, winged_points = 1, 2, -5
    priority = 1  # a limit on what other rules leave

    def purchase_cost(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> int:
        return self.winged_points if design.has("wings") or design.has("wings-double-pair") else self.points

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        if profile.height in (Height.GROUND, Height.UNDERGROUND):
            profile.top_pace = min(profile.top_pace, self.run if profile.running else self.walk)
