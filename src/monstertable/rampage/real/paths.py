"""Moves at a real table: saying what to move and how far, and asking what it met."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ...engine.real.forms import Answer
from ..field.obstacle_map import Contact, Obstacle, Solid
from ..field.shapes import Circle, Shape, Span
from ..model.battlefield import Building, Point
from ..model.state import Effect, Figure, Token
from ..rules.core.hooks import Rule
from ..rules.core.motion import Encounter, Knockback, Shift, Trip
from ..rules.movement.forced import away
from .table import APART, RealTable
from .wording import capital, length

NOTHING = "nothing"


class Anywhere(Circle):
    """A shape that every path may or may not meet."""

    def __init__(self) -> None:
        super().__init__((0, 0), math.inf)

    def spans(self, a: Point, b: Point) -> list[Span]:
        return [(0.5, 1.0)]


class Prospect(NamedTuple):
    """Something that a path may meet."""

    key: str
    label: str
    encounter: Encounter
    token: Token | None = None


def key_of(encounter: Encounter, effect: Effect | None) -> str:
    if encounter.attack:
        return f"{encounter.attack[0]} {encounter.attack[1].id}"
    return effect.id if isinstance(effect, Token) else encounter.warning[:100]


class Paths:
    def __init__(self, table: RealTable) -> None:
        self.table = table
        self._radii = {figure.id: figure.radius for figure in table.state.figures}
        self._missed: dict[str, list[Token]] = {}  # by figure, what the move that is ending did not touch

    def encounters(self, trip: Trip, verb: str, how: Shift) -> Iterator[Encounter]:
        table, figure, landing = self.table, trip.figure, how is Shift.LANDED
        if how is Shift.MOVED or how is Shift.PUSHED:
            self._say(trip, verb)
        left = self._prospects(trip, landing)
        sure = [each for each in left if not (landing or each.encounter.distance or each.encounter.attack)]
        for each in sure:  # they come as the move starts, wherever that is
            left.remove(each)
            yield each.encounter
        met = 0
        while left and table.present(figure):
            answers = [Answer(each.key, each.label) for each in left]
            if met or not trip.extra:
                answers.insert(0, Answer(NOTHING, "Nothing more" if met else "Nothing"))
            what = "come down on" if landing else f"meet {'next' if met else 'first'} on the way"
            key = table.choice(f"meets {figure.id}", f"What does {figure.name} {what}?", answers)
            if key == NOTHING:
                break
            each = left.pop([each.key for each in left].index(key))
            met += 1
            if not landing:  # an attack's slip was filled in for the place that the rule gives it
                figure.at = (
                    trip.point(each.encounter.distance) if each.encounter.attack else table.new_place()
                )
            yield each.encounter._replace(distance=0)
            trip.limit = math.inf  # they say where it ends
        if not landing:
            self._missed[figure.id] = [each.token for each in left if each.token]

    def put_down(self, figure: Figure) -> None:
        table, was = self.table, figure.at
        radius, self._radii[figure.id] = self._radii.get(figure.id, 0), figure.radius
        if figure.radius >= radius:  # a base that has just become smaller fits where it is
            figure.at = table.new_place()
        for other in table.figures():
            if other.inside == figure.id and other.at == was:
                other.at = figure.at
        for token in self._missed.pop(figure.id, ()):
            table.rule_out(figure, token, 0)

    def collision(self, knockback: Knockback) -> Contact | None:
        table, figure = self.table, knockback.figure
        source = self._source(knockback)
        table.instruct(f"Move {figure.name} {length(knockback.inches)} {self._way(knockback, source)}.")
        passed = (figure.id, *knockback.passes)
        others = [f for f in table.figures() if f.id not in passed and f.at != source and not f.inside]
        note = "It stops at the first thing in its way. The table's edge stops it harmlessly."
        struck = obstacle(table, f"hits {figure.id}", f"What does {figure.name} hit?", others, note)
        return struck and Contact(1, struck)

    def _say(self, trip: Trip, verb: str) -> None:
        table, name = self.table, trip.figure.name
        if trip.length < APART:
            table.instruct(
                f"{name} {verb} {length(trip.length)} {table.way}, or until something is in its way."
            )
        elif trip.profile.forced:
            table.instruct(f"{name} {verb} along beside its holder, and stops at any obstacle.")
        elif trip.by:
            table.instruct(f"{name} {verb.rstrip(',')} {table.way}.")
        else:
            table.script.tell("move", f"{name} {verb}.")

    def _source(self, knockback: Knockback) -> Point | None:
        """The place that it goes straight away from, and so cannot hit."""
        figure = knockback.figure
        places = (each.at for each in self.table.placed() if each.at and each.at != figure.at)
        return next((at for at in places if away(at, figure) == knockback.direction), None)

    def _way(self, knockback: Knockback, source: Point | None) -> str:
        if source:
            return f"straight away from {self.table.thing(source).name}"
        if knockback.direction == knockback.figure.facing + 180:
            return "straight backwards"
        return f"in the direction that {knockback.by.name if knockback.by else 'its player'} chooses"

    def _prospects(self, trip: Trip, landing: bool) -> list[Prospect]:
        """Each rule is shown a path that meets all that it could, and says what would happen."""
        table, figure, found = self.table, trip.figure, []
        for each in trip.extra:
            assert each.attack
            label = f"{table.name(each.attack[1])}: {table.index.rules[each.attack[0]].name}"
            found.append(Prospect(key_of(each, None), capital(label), each))
        with table.survey.blindly():
            for method, effect in table.listening(Rule.list_path_encounters, figure):
                token = effect if isinstance(effect, Token) else None
                for each in method(table, effect, self._probe(trip, token, landing)):
                    label = each.warning
                    if token and ": " in label:
                        label = f"{table.name(token)}: {label.partition(': ')[2]}"
                    found.append(Prospect(key_of(each, effect), label, each, token))
            anywhere: list[Shape] = [Anywhere()]
            across = self._probe(trip, None, landing)
            for terrain in dict.fromkeys(patch.terrain for patch in table.ground.patches):
                found += [
                    Prospect(key_of(e, None), e.warning, e) for e in terrain.crossed(table, across, anywhere)
                ]
        return found

    def _probe(self, trip: Trip, token: Token | None, landing: bool) -> Trip:
        figure = trip.figure
        if landing:
            path = [token.at if token else figure.at] * 2
        elif token:
            path = [figure.at, token.at]
        else:
            others = (other.at for other in self.table.figures() if other is not figure)
            path = [figure.at, *((x + past, y) for x, y in others for past in (-10, 10)), (0.0, 0.0)]
        return Trip(trip.profile, path, by=trip.by, cause=trip.cause)


def obstacle(
    table: RealTable, key: str, prompt: str, figures: list[Figure], note: str = ""
) -> Obstacle | None:
    """Asks which of the figures, the buildings and the blocking terrain something ends up against."""
    things: list[Figure | Building] = [*figures, *table.ground.buildings]
    options = [
        (
            table.answer_for(each),
            Obstacle(
                table.shape(each),
                Solid.FIGURE if each in figures else Solid.BUILDING,
                table.name(each),
                each.id,
            ),
        )
        for each in things
    ]
    blocking = {each.name: each for each in table.ground.obstacles if each.solid is Solid.TERRAIN}
    options[len(figures) : len(figures)] = [
        (Answer(name, capital(name)), it) for name, it in blocking.items()
    ]
    chosen = table.choice(key, prompt, [Answer(NOTHING, "Nothing"), *(answer for answer, _ in options)], note)
    return next((each for answer, each in options if answer.value == chosen), None)
