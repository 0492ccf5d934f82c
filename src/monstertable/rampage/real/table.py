"""A table with no positions.

Each thing has a place, but it is only a name: a point on an empty plain, far from every other. Whatever moves
gets a new one, so what people have said about the old one no longer applies. What geometry is left finds
nothing in the way, and so gives the full length of a move.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

import msgspec

from ...engine.dice import Dice
from ...engine.real.forms import Answer, Ask, Row
from ...engine.real.script import Script
from ...engine.tape import Tape
from ..field.geometry import heading, rounded, toward
from ..field.shapes import Circle
from ..model.battle import Battle
from ..model.battlefield import Building, Point
from ..model.state import Effect, Figure, Phase, State, Target, Token
from ..rules.core import events
from ..rules.core.attack import Cover, Reach
from ..rules.core.dispatch import Hook
from ..rules.core.hooks import Rule
from ..rules.core.stats import Arc
from ..rules.core.table import Table
from .facts import NO, YES, Fact, Knowledge, Survey, statements
from .wording import capital, length, near, spoken

T = TypeVar("T", bound=Target)
PLAIN = 400_000.0  # inches across
APART = 100  # no two places are this close, and no move that is measured is this long
_GOLDEN_ANGLE = 137.50776  # spreads points evenly, and no three in a line
_COVERS = (Answer("none", "None"), Answer("half", "Half"), Answer("full", "Full"))


class Notes(msgspec.Struct):
    """What the referee keeps besides the state."""

    known: Knowledge = msgspec.field(default_factory=Knowledge)
    remembered: dict[str, str] = {}  # the last answer to each question
    places: int = 0  # given out so far


class Thing(NamedTuple):
    id: str
    name: str
    at: Point
    radius: float | None  # None for a building

    @property
    def place(self) -> str:
        return self.id if self.radius is None else _word(self.at)

    @property
    def base(self) -> str:
        return f"{self.place} {self.radius or 0:g}"


class RealTable(Table):
    def __init__(self, battle: Battle, state: State, notes: Notes, script: Script) -> None:
        super().__init__(battle, state, Tape([], Dice("unused")), [])
        self.notes, self.script = notes, script
        self.survey = Survey(notes.known, notes.remembered, self.put)
        self.way = ""  # in words, the direction that was last rolled or that a rule has set
        self.ways: list[str] = []  # the directions rolled in this step
        self.distances: list[int] = []  # and the dice for distances
        self.unlogged = False  # the die that is being rolled was made up from a count
        self._spots: dict[Point, Thing] = {}

    # Places

    def place_after(self, count: int) -> Point:
        """One that has yet to be given out."""
        number = self.notes.places + count + 1
        return rounded(toward((PLAIN / 2, PLAIN / 2), number * _GOLDEN_ANGLE, 3 * APART * math.sqrt(number)))

    def new_place(self) -> Point:
        place = self.place_after(0)
        self.notes.places += 1
        return place

    def new_facing(self) -> float:
        """Like a place, it is only a name."""
        return heading((self.notes.places + 1) * _GOLDEN_ANGLE)

    def add_token(self, slug: str, at: Point, radius: float, maker: Figure | None) -> Token:
        return super().add_token(slug, self.new_place(), radius, maker)

    def mark(self, spot_id: str, name: str, at: Point) -> None:
        """Names a spot where nothing stands, for the rest of the step."""
        self._spots[at] = Thing(spot_id, name, at, 0)

    def placed(self) -> list[Figure | Effect]:
        """All that may have a place."""
        return [*self.state.figures, *self.state.tokens, *self.state.effects]

    def tidy(self) -> None:
        """Forgets what was said of the places where nothing is any longer."""
        points = [each.at for each in self.placed() if each.at]
        self.notes.known.keep_only(set(map(_word, points)))
        self._spots.clear()
        self.ways.clear()
        self.distances.clear()

    def thing(self, what: Target | Circle | Point) -> Thing:
        if isinstance(what, Building):
            return Thing(what.id, self.name(what), what.at, None)
        if isinstance(what, Token) and not what.id:  # a rule's way to ask about a bare point
            return self.thing(what.at)
        if isinstance(what, Figure | Token):
            return Thing(what.id, self.name(what), what.at, what.radius)
        at, radius = (what.at, what.radius) if isinstance(what, Circle) else (what, None)
        state = self.state
        there: list[Figure | Token] = [each for each in state.figures if each.at == at]
        there += [each for each in state.tokens if each.at == at]
        if there:
            found = self.thing(min(there, key=lambda each: (each.radius != radius, not self.present(each))))
        elif building := next((each for each in self.battle.field.buildings if each.at == at), None):
            return self.thing(building)
        elif effect := next((each for each in state.effects if each.at == at), None):
            rule = self.index.rules[effect.rule]
            found = Thing(rule.slug, f"the {(rule.status or rule.name).lower()}", at, 0)
        else:
            found = self._spots.get(at, Thing("spot", "the spot chosen", at, 0))
        return found if radius is None else found._replace(radius=radius)

    def name(self, target: Target) -> str:
        if isinstance(target, Building):
            return f"{target.name} ({target.index + 1})" if target.name else f"building {target.index + 1}"
        if isinstance(target, Token):
            rule = self.index.rules[target.rule]
            return f"{rule.status or rule.name} {int(target.id[1:]) + 1}"
        return target.name

    def listening(self, hook: Hook, figure: Figure) -> list[tuple[Hook, Effect]]:
        return [each[:2] for each in self._hearing(hook, figure)] if hook in self.listeners else []

    # Asking and telling

    def put(self, row: Row, note: str = "") -> list[str]:
        """Asks a question, whatever has been said before."""
        return self.script.said(row.key, lambda: Ask("fact", row.key, row.prompt, note=note, row=row))

    def choice(self, key: str, prompt: str, answers: Sequence[Answer], note: str = "") -> str:
        return self.put(Row(key, prompt, list(answers)), note)[0] if len(answers) > 1 else answers[0].value

    def answer_for(self, target: Target) -> Answer:
        if isinstance(target, Building):
            return Answer(target.id, str(target.index + 1), "Building")
        return Answer(target.id, self.name(target))

    def instruct(self, text: str) -> None:
        """Tells people what to do on the table."""
        self.script.tell("do", capital(text))

    def log(self, event: events.BattleEvent) -> None:
        kind, text = str(event.__struct_config__.tag), spoken(event.text)
        if isinstance(event, events.MoveEvent | events.DirectionEvent):
            return  # each is told of as something to do
        if isinstance(event, events.PlaceEvent) and self.state.phase is Phase.DEPLOY:
            return
        if isinstance(event, events.AbsorbEvent) and self.unlogged:
            return
        if isinstance(event, events.FaceEvent):
            text = f"{self.figure(event.figure).name} turns on the spot."
        elif isinstance(event, events.PowerEvent) and event.power != event.roll:
            text = f"{text[:-1]}, which gives {event.power}."
        elif isinstance(event, events.ToHitEvent) and len(event.modifiers) > 1:
            base, *others = event.modifiers
            text += f" {base.reason} {base.value}, {', '.join(f'{m.reason} {m.value:+}' for m in others)}."
        self.script.tell(kind, text)
        if isinstance(event, events.DemolishedEvent):
            self.instruct(
                f"Replace {self.name(self.battle.field.buildings[int(event.target[1:])])} with rubble."
            )

    # Distances

    def gap(self, origin: Figure | Token | Circle, target: Target) -> float:
        """The most that it can be, by what has been said."""
        one, other = self.thing(origin), self.thing(target)
        return 0.0 if one.at == other.at else self.survey.known.gap(_between(one, other))[1]

    def within(self, origin: Figure | Token | Circle, target: Target, inches: float) -> bool:
        if inches == math.inf or origin.at == target.at:
            return True
        fact = self._range(origin, target, inches)
        if self.survey.asking and self.survey.known.answer(fact.where, inches) is None:
            self._ask_with_its_like(origin, target, inches)
        return self.survey.holds(fact)

    def rule_out(self, origin: Figure, target: Target, inches: float) -> None:
        self.survey.known.learn(self._range(origin, target, inches), NO)

    def band(self, origin: Figure | Circle, target: Target, limits: Sequence[float]) -> None:
        """Asks which of these lengths the gap is within, so that `gap` gives that one."""
        one, other, known = self.thing(origin), self.thing(target), self.survey.known
        where = _between(one, other)
        beyond, within = known.gap(where)
        bands = [
            (a, b)
            for a, b in zip((-1, *limits), (*limits, math.inf), strict=True)
            if a < within and b > beyond
        ]
        if len(bands) < 2 or one.at == other.at:
            return
        answers = [Answer(f"{high:g}", _band(low, high)) for low, high in bands]
        prompt = f"How far is {other.name} from {one.name}?"
        fact = Fact(f"band {one.id} {other.id}", f"band {where} {limits}", prompt, answers, answers[0].value)
        high = self.survey.look(fact)
        for inches, is_within in zip(
            bands[[a.value for a in answers].index(high)], (False, True), strict=True
        ):
            known.measure(where, inches, is_within)

    def around(self, figure: Figure, inches: float) -> list[Figure]:
        return self.in_range(figure, [other for other in self.figures() if other is not figure], inches)

    def targets_within(self, origin: Circle, inches: float, *, buildings: bool = True) -> list[Target]:
        targets = [each for each in self.targets() if buildings or not isinstance(each, Building)]
        return self.in_range(origin, targets, inches)

    def which(
        self,
        name: str,
        prompt: str,
        facts: Iterable[tuple[T, Fact]],
        usual: Callable[[T], bool] | None = None,
    ) -> list[T]:
        """The things whose facts hold. Those that are not known are asked about together."""
        facts, known = list(facts), self.survey.known
        unknown = [(each, fact) for each, fact in facts if known.answer(fact.where, fact.inches) is None]
        if len(unknown) > 1:
            answers, parts = [self.answer_for(each) for each, _ in unknown], [fact for _, fact in unknown]
            likely = " ".join(each.id for each, _ in unknown if usual and usual(each))
            everything = " ".join(answer.value for answer in answers)
            self.survey.look(Fact(name, "", prompt, answers, everything, likely, parts=parts))
        return [each for each, fact in facts if self.survey.holds(fact)]

    def _range(self, origin: Target | Circle, target: Target, inches: float) -> Fact:
        one, other, how = self.thing(origin), self.thing(target), near(inches)
        return Fact(
            f"within {one.id} {other.id} {inches:g}",
            _between(one, other),
            f"Is {other.name} {how} {one.name}?",
            claims=statements(other.name, f"{how} {one.name}"),
            inches=inches,
        )

    def in_range(self, origin: Figure | Token | Circle, targets: list[T], inches: float) -> list[T]:
        one = self.thing(origin)
        apart = [each for each in targets if each.at != origin.at and inches < math.inf]
        source = self.figure(one.id) if one.id[1:].isdigit() and one.id[0] == "m" else None
        found = self.which(
            f"around {one.id} {inches:g}",
            f"What is {near(inches)} {one.name}?",
            [(each, self._range(origin, each, inches)) for each in apart],
            lambda each: bool(source and isinstance(each, Figure) and self.opposed(source, each)),
        )
        return [each for each in targets if each in found or each not in apart]

    def _ask_with_its_like(self, origin: Figure | Token | Circle, target: Target, inches: float) -> None:
        """A rule that goes through every building, say, is answered with one question and not twenty."""
        if isinstance(target, Token):
            self.in_range(origin, self.tokens(target.rule), inches)
        elif isinstance(target, Building) and self.present(target):
            self.in_range(origin, self.ground.buildings, inches)

    def beside(self, building: Building, figures: list[Figure], inches: float) -> list[Figure]:
        facts = [(figure, self._range(building, figure, inches)) for figure in figures]
        return self.which(
            f"around {building.id} {inches:g}", f"Who is {near(inches)} {self.name(building)}?", facts
        )

    # Facing and sight

    def spot(self, target: Target, seen_from: Point) -> Point:
        return target.at

    def arc(self, figure: Figure, point: Point) -> Arc:
        """A side is not told from the front: the one rule that needs the front says so itself."""
        return self.modify(
            Rule.modify_arc, figure, Arc.REAR if self.behind(figure, point) else Arc.FRONT, figure
        )

    def behind(self, figure: Figure, point: Point) -> bool:
        other = self.thing(point)
        return point != figure.at and self.survey.holds(
            Fact(
                f"behind {figure.id} {other.id}",
                f"behind {_word(figure.at)} {figure.facing:g} {other.place}",
                f"Is {other.name} behind {figure.name}?",
                hope=NO,
                claims=statements(other.name, f"behind {figure.name}"),
            )
        )

    def cover(self, origin: Circle, target: Target) -> Cover:
        one, other = self.thing(origin), self.thing(target)
        prompt, claims = f"Is {other.name} in sight of {one.name}?", statements(other.name, "in sight")
        seen = Fact(
            f"seen {one.id} {other.id}", f"seen {_between(one, other)} {self.scenery}", prompt, claims=claims
        )
        if one.at != other.at and not self.survey.holds(seen):
            return Cover.UNSEEN
        if isinstance(target, Building) or self.survey.only_legality:
            return Cover.NONE
        where = f"cover {one.base} {other.base} {self.scenery}"
        fact = Fact(f"cover {one.id} {other.id}", where, f"What cover has {other.name}?", _COVERS, "none")
        return Cover[self.survey.look(fact).upper()]

    def sprayed(self, reach: Reach, target: Target) -> list[Target]:
        one, aim = self.thing(reach.origin), self.thing(target)
        spray = f"sprayed {one.base} {aim.place} {reach.inches:g} {self.scenery}"
        facts = [
            (
                each,
                Fact(
                    f"sprayed {one.id} {aim.id} {it.id}", f"{spray} {it.base}", f"Is {it.name} in the spray?"
                ),
            )
            for each in self.targets()
            if (it := self.thing(each)).id != one.id
        ]
        prompt = f"What is in the {length(reach.inches)} spray?"
        return self.which(f"spray {one.id} {aim.id}", prompt, facts, lambda each: each is target)

    @property
    def scenery(self) -> str:
        """It changes whenever what blocks sight may have."""
        clouds = any(patch.terrain.aloft for patch in self.ground.patches)
        return f"{len(self.ground.buildings)}/{self.state.round * clouds}"

    def is_so(self, kind: str, figure: Figure, words: str, *, hope: str = YES) -> bool:
        """Whether "NAME is `words`" where the figure now stands."""
        where = f"{kind} {self.thing(figure).base} {self.scenery}"
        prompt, claims = f"Is {figure.name} {words}?", statements(figure.name, words)
        return self.survey.holds(Fact(f"{kind} {figure.id}", where, prompt, hope=hope, claims=claims))


def real(table: Table) -> RealTable:
    assert isinstance(table, RealTable)
    return table


def _word(at: Point) -> str:
    return f"@{at[0]:.2f},{at[1]:.2f}"


def _between(one: Thing, other: Thing) -> str:
    return " ".join(sorted((one.base, other.base)))


def _band(low: float, high: float) -> str:
    if high == math.inf:
        return f"Over {length(low)}"
    return f"Up to {length(high)}" if low < 0 else f"{low:g} to {length(high)}"
