"""Answers the referee's questions with a tape, on the online battle's own table."""

from collections.abc import Iterable

from msgspec.structs import replace

from monstertable.engine.real.forms import Row
from monstertable.rampage.enhancements.special.dome import _within_rim
from monstertable.rampage.rules import EPSILON, Arc, Building, Circle, Cover, Table, Token, Use, behind
from monstertable.rampage.rules.combat.sprays import spray_at
from monstertable.rampage.rules.combat.targeting import cover_of


class Surveyor:
    """Each method is a kind of question, and takes the other words of its key."""

    def __init__(self, table: Table, gone: Iterable[Token], uses: list[Use], event, following: list) -> None:
        self.table, self.gone, self.uses, self.event, self.following = table, gone, uses, event, following

    def answer(self, row: Row) -> list[str]:
        kind, *words = row.key.split()
        kind, *details = kind.split(":")
        self.values = [answer.value for answer in row.answers]
        found = getattr(self, kind)(*details, *words)
        if isinstance(found, bool):
            return ["yes" if found else "no"]
        return [found] if isinstance(found, str) else [value for value in self.values if value in found]

    def thing(self, word: str):
        table = self.table
        if word == "bomb":
            return Circle(self.event.marks[0].at, 0.5)
        if word == "open-portal":
            return Circle(next(e.at for e in table.state.effects if e.rule == word), 0)
        if word == "beyond":
            return self._reach().origin
        if word[0] == "m":
            return table.figure(word)
        if word[0] == "b":
            return table.battle.field.buildings[int(word[1:])]
        return next(t for t in (*table.state.tokens, *self.gone) if t.id == word)

    def circle(self, word: str) -> Circle:
        return Circle((thing := self.thing(word)).at, thing.radius)

    def within(self, one: str, other: str, inches: str) -> bool:
        a, b = self.thing(one), self.thing(other)
        return self.table.within(*((b, a) if isinstance(a, Building) else (a, b)), float(inches))

    def around(self, one: str, inches: str) -> list[str]:
        return [other for other in self.values if self.within(one, other, inches)]

    def band(self, one: str, other: str) -> str:
        return next(high for high in self.values if self.within(one, other, high))

    def nearest(self, host: str) -> str:
        return min(self.values, key=lambda other: self.table.gap(self.thing(host), self.thing(other)))

    def behind(self, one: str, other: str) -> bool:
        figure = self.thing(one)
        return behind(self.table, figure, self.table.spot(self.thing(other), figure.at))

    def facing(self, other: str, one: str) -> bool:
        return self.table.arc(self.thing(one), self.thing(other).at) is Arc.FRONT

    def seen(self, one: str, other: str) -> bool:
        return cover_of(self.table, self.circle(one), self.thing(other)) is not Cover.UNSEEN

    def cover(self, one: str, other: str) -> str:
        ends = self.thing(one).at, self.thing(other).at
        clouds = (patch.shape for patch in self.table.ground.patches if patch.terrain.aloft)
        if any(cloud.spans(*ends) and all(map(cloud.distance, ends)) for cloud in clouds):
            return "full"
        return cover_of(self.table, self.circle(one), self.thing(other)).name.lower()

    def spray(self, one: str, aim: str) -> list[str]:
        return [each.id for each in spray_at(self.table, self._reach(), self.thing(aim)).caught(self.table)]

    def sprayed(self, one: str, aim: str, other: str) -> bool:
        return other in self.spray(one, aim)

    def vacuum(self, user: str) -> list[str]:
        use = self._use(lambda action: action.slug == "vacuum")
        return [each.id for each in use.action.victims_of(self.table, use)]

    def sucked(self, user: str, other: str) -> bool:
        return other in self.vacuum(user)

    def wired(self, inches: str, one: str) -> bool:
        return any(self.within(one, each.id, inches) for each in self.table.ground.buildings)

    def rubble(self, inches: str, count: str, one: str) -> bool:
        return bool(self._piles(inches, one))

    def pile(self, inches: str, one: str) -> str:
        return next((str(pile) for pile in self._piles(inches, one) if str(pile) in self.values), "nothing")

    def screened(self, one: str, other: str) -> bool:
        leap = self.table.index.rules["leaping-blast"]
        return leap._sole_screen(self.table, self.thing(one), self.thing(other)) is not None

    def overgrown(self, one: str) -> bool:
        return any(patch.terrain.covers for patch in self.table.ground.under(self.thing(one).at))

    def storm(self, one: str) -> bool:
        return any(patch.terrain.treacherous for patch in self.table.ground.under(self.thing(one).at))

    def goal(self, one: str) -> bool:
        return self.table.index.rules["ball"].in_goal(self.table, self.thing(one))

    def dome(self, maker: str, one: str) -> bool:
        return _within_rim(self.table.effect("energy-dome", self.thing(maker)), self.thing(one), EPSILON)

    def together(self, one: str, other: str) -> bool:
        return self.thing(one).at == self.thing(other).at

    def drifts(self, bubble: str) -> str:
        if "off the table" in self.event.text:
            return "lost"
        return "pops" if any(e.text.endswith(f"{bubble} pops.") for e in self.following) else "nothing"

    def grows(self) -> bool:
        return "is lost" not in self.event.text

    def sweeps(self, tornado: str) -> list[str]:
        track = self.event.marks[0]
        shapes = {each: self.table.shape(self.thing(each)) for each in self.values}
        return [
            each
            for each, shape in shapes.items()
            if shape.contact(track.at, track.to, track.radius) is not None
        ]

    def _piles(self, inches: str, one: str) -> list[int]:
        figure = self.thing(one)
        gaps = {index: shape.distance(figure.at) - figure.radius for index, shape in self.table.ground.debris}
        return sorted(
            (index for index in gaps if gaps[index] <= float(inches) + EPSILON), key=gaps.__getitem__
        )

    def _use(self, wanted) -> Use:
        """The last such use, with this table's figures."""
        use = next(use for use in reversed(self.uses) if wanted(use.action))
        return replace(
            use, figure=self.thing(use.figure.id), targets=tuple(self.thing(t.id) for t in use.targets)
        )

    def _reach(self):
        use = self._use(lambda action: getattr(action, "is_spray", False))
        return use.action.reach_of(self.table, use)
