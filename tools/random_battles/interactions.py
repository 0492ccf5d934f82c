"""What must hold when rules meet, checked at each event and each decision.

These name the entries that they are about, and do not ask the hooks. So a rule that takes a shortcut round a
hook is caught.
"""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from unittest import mock

from monstertable.rampage.field.shapes import Circle
from monstertable.rampage.game import position
from monstertable.rampage.rules import (
    AttackAction,
    Category,
    Effect,
    Figure,
    RangedAttack,
    Role,
    Table,
    Until,
    base_radius,
)
from monstertable.rampage.rules.core import events
from monstertable.rampage.rules.core.events import BattleEvent
from monstertable.rampage.rules.decisions.legality import legal_uses
from monstertable.rampage.rules.decisions.questions import Question

NO_ACTIONS = {"paralysed", "stunned", "out-of-breath"}
IMMOBILE = NO_ACTIONS | {
    "held",
    "pinned",
    "grappled",
    "engulfed",
    "defensive-posture",
    "energy-dome",
    "glided",
}
FLIGHT = {"wings", "wings-double-pair", "propulsion", "hover-mechanism"}
OFF_THE_GROUND = FLIGHT | {"leaping-muscles", "glide-membrane", "burrowing-limbs", "levitate", "martial-arts"}
GROUND_HAZARDS = {"Fire Trail", "the burning rubble", "the lava"}
ANSWERS_TO_REACTIONS = {
    *("atomic-nullification", "determination", "echolocation-radar", "curling-body", "self-destruct"),
    *("disposable-parts", "deflection", "absorb-energy"),
}
SLACK = 0.05  # inches, for rounding


def bears(table: Table, figure: Figure, statuses: set[str]) -> set[str]:
    return {e.rule for e in table.state.effects if e.figure == figure.id} & statuses


def owns(table: Table, figure: Figure, slugs: set[str]) -> bool:
    return any(owned.rule in slugs for owned in table.enhancements(figure))


def in_force(table: Table, slug: str) -> bool:
    return table.effect(slug) is not None


class Invariant:
    def at_event(self, table: Table, event: BattleEvent) -> None: ...

    def at_decision(self, table: Table, question: Question) -> None: ...


class Unable(Invariant):
    """A figure that cannot move does not move by itself, and one that has no actions takes none."""

    def at_event(self, table: Table, event: BattleEvent) -> None:
        if isinstance(event, events.MoveEvent) and not event.forced:
            assert not bears(table, table.figure(event.figure), IMMOBILE), event.text
        if isinstance(event, events.MoveEvent | events.PlaceEvent) and event.path[0] != event.path[-1]:
            assert table.figure(event.figure).unit != "emplacement", event.text
        if isinstance(event, events.UseEvent) and not table.index.rules[event.rule].is_free:
            assert not bears(table, table.figure(event.figure), NO_ACTIONS), event.text

    def at_decision(self, table: Table, question: Question) -> None:
        if bears(table, question.figure, NO_ACTIONS):
            assert all(use.action.is_free for use in question.uses), "an action with no actions"


class Paths(Invariant):
    """A figure gets everywhere by a logged path or placing. On the ground, it passes through nothing."""

    def __init__(self) -> None:
        self.last: dict[str, tuple[float, float]] = {}

    def at_event(self, table: Table, event: BattleEvent) -> None:
        if isinstance(event, events.MoveEvent):
            figure, start = table.figure(event.figure), event.path[0]
            assert math.dist(self.last.get(figure.id, start), start) < SLACK, f"a jump before: {event.text}"
            if "nearest clear spot" not in event.text and self._treads(table, figure, event):
                self._check_clear(table, figure, event)
        if isinstance(event, events.MoveEvent | events.PlaceEvent):
            self.last[event.figure] = event.path[-1]
        for figure in table.state.figures:
            if figure.inside or not figure.on_table:
                self.last.pop(figure.id, None)

    def at_decision(self, table: Table, question: Question) -> None:
        for figure in table.figures():
            if not figure.inside:
                assert self.last.setdefault(figure.id, figure.at) == figure.at, f"{figure.id} has jumped"

    def _treads(self, table: Table, figure: Figure, event: events.MoveEvent) -> bool:
        if figure.flying or in_force(table, "aerial-combat"):
            return False
        if event.forced:  # unless it is carried
            holders = (
                table.figure(e.source) for e in table.state.effects if e.figure == figure.id and e.source
            )
            return not any(holder.flying or owns(table, holder, FLIGHT) for holder in holders)
        return not owns(table, figure, OFF_THE_GROUND)

    def _check_clear(self, table: Table, figure: Figure, event: events.MoveEvent) -> None:
        things = [
            (token.id, Circle(token.at, token.radius), figure.radius)
            for token in table.state.tokens
            if token.rule in ("deadly-pustule", "noise-bubble")
        ]
        if not owns(table, figure, {"climbing-limbs", "amorphous-blob-body", "shrink"}):
            things += [(each.name, each.shape, figure.radius) for each in table.ground.obstacles]
        for name, shape, room in things:
            if shape.distance(event.path[0]) >= room:
                for a, b in pairwise(event.path):
                    assert shape.contact(a, b, room - SLACK) is None, f"through {name}: {event.text}"


class Heights(Invariant):
    """Only a flier flies, only one without power falls, and the ground harms only what is on it."""

    def at_event(self, table: Table, event: BattleEvent) -> None:
        if isinstance(event, events.WoundEvent) and event.cause in GROUND_HAZARDS and event.target[0] == "m":
            assert not table.figure(event.target).flying, event.text
            assert not in_force(table, "aerial-combat"), event.text
        if isinstance(event, events.KnockdownEvent) and "cannot power" in event.text:
            figure = table.figure(event.figure)
            usual = not (in_force(table, "flux") or owns(table, figure, {"hand-held"}))
            if usual and owns(table, figure, {"propulsion"}) and not table.monster(figure).conceded:
                short = table.monster(figure).power < table.index.rules["propulsion"].energy
                tried = ("propulsion", Until.TURN) in figure.used
                unable = bears(table, figure, NO_ACTIONS | {"pinned"}) or self._holds_down(table, figure)
                assert short or tried or unable, event.text

    def at_decision(self, table: Table, question: Question) -> None:
        sky = in_force(table, "aerial-combat") and table.state.round
        for figure in table.figures():
            assert not (figure.flying and figure.prone), f"{figure.id} flies prone"
            if sky:
                assert figure.flying or figure.prone or figure.inside or figure.passing, f"{figure.id} stands"
            elif figure.flying and not figure.unit and not owns(table, figure, {"mimic-enhancement"}):
                assert owns(table, figure, FLIGHT), f"{figure.id} flies"

    def _holds_down(self, table: Table, figure: Figure) -> bool:
        return any(e.rule == "engulfed" and e.source == figure.id for e in table.state.effects)


class Durations(Invariant):
    """Nothing outlasts its time or is used too often, and the turn sequences stretch what lasts a phase."""

    LASTING = frozenset(("camouflage", "invisibility", "keening", "darkness", "paralysed"))

    def __init__(self) -> None:
        self.uses: Counter[tuple[int, str, str]] = Counter()
        self.seen: set[tuple[str, str]] = set()
        self.when: object = None

    def at_event(self, table: Table, event: BattleEvent) -> None:
        if not isinstance(event, events.UseEvent):
            return
        action, figure = table.index.rules[event.rule], table.figure(event.figure)
        if action.once in (Until.TURN, Until.ROUND, Until.GAME):
            key = 0 if action.once is Until.GAME else table.state.round, figure.id, action.slug
            self.uses[key] += 1
            owned = table.owned(figure, action.granted_by or action.slug)
            assert self.uses[key] <= (owned.amount if owned else 1), f"once too often: {event.text}"

    def at_decision(self, table: Table, question: Question) -> None:
        state = table.state
        for effect in (*state.effects, *state.tokens):
            if effect.until in (Until.PHASE, Until.TURN, Until.ROUND):
                assert effect.round == state.round, f"{effect.rule} is left over"
        if in_force(table, "turn-sequence-1"):
            when: object = state.round
        else:
            when = state.round, state.phase, None if in_force(table, "turn-sequence-2") else state.active
        lasting = {(e.rule, e.figure) for e in state.effects if self._lasts_a_phase(e)}
        if when == self.when:
            for rule, bearer in self.seen - lasting:
                assert not table.figure(bearer).wounds, f"{rule} of {bearer} has ended early"
        self.when, self.seen = when, lasting

    def _lasts_a_phase(self, effect: Effect) -> bool:
        return effect.rule in self.LASTING and effect.until is Until.PHASE


class Ownership(Invariant):
    """A copy has nothing of its original's, an effect needs a bearer, and only a portal moves a shot."""

    def at_event(self, table: Table, event: BattleEvent) -> None:
        if isinstance(event, events.UseEvent):
            figure, action = table.figure(event.figure), table.index.rules[event.rule]
            if figure.role is Role.COPY:
                assert action.category is not Category.ENHANCEMENT, event.text
                assert not event.energy, event.text
            through_a_portal = owns(table, figure, {"transdimensional-portal"})
            if action.slug == "rocket-blast" or (isinstance(action, RangedAttack) and not through_a_portal):
                self._check_range(table, figure, event, action)

    def at_decision(self, table: Table, question: Question) -> None:
        for effect in table.state.effects:
            gone = effect.figure and not table.figure(effect.figure).wounds
            assert not gone or question.kind in ("reaction", "choice"), f"{effect.rule} has no bearer"
        for figure in table.figures():
            if figure.role is Role.COPY and question.kind not in ("reaction", "choice"):
                assert table.lead(table.monster(figure)), f"{figure.id} has no original"
                whole = base_radius(figure.size, table.settings, member=figure.members == 1)
                assert figure.radius == whole, f"{figure.id} has a base of {figure.radius}"

    def _check_range(
        self, table: Table, figure: Figure, event: events.UseEvent, action: AttackAction
    ) -> None:
        fixed_range = type(action).base_reach is AttackAction.base_reach and action.range
        for target in event.targets if fixed_range and not in_force(table, "no-resistance") else ():
            if target[0] == "m":
                assert table.gap(figure, table.figure(target)) <= action.range + SLACK, event.text


class LastWounds(Invariant):
    """Self Destruct is offered before any figure is destroyed, and few things answer a reaction."""

    def __init__(self) -> None:
        self.asked: set[str] = set()

    def at_event(self, table: Table, event: BattleEvent) -> None:
        if isinstance(event, events.DestroyedEvent):
            figure = table.figure(event.figure)
            assert not figure.wounds, event.text
            usual = not (in_force(table, "flux") or owns(table, figure, {"hand-held"}))
            if usual and owns(table, figure, {"self-destruct"}) and not table.monster(figure).conceded:
                able = table.monster(figure).power >= 2 and table.around(figure, 12)
                assert figure.id in self.asked or not able, f"no Self Destruct: {event.text}"

    def at_decision(self, table: Table, question: Question) -> None:
        if question.kind == "reaction":
            usable = {each.action.slug for each in question.offers if any(legal_uses(table, each))}
            if "self-destruct" in usable:
                self.asked.add(question.figure.id)
            assert not table.reacting or usable <= ANSWERS_TO_REACTIONS, f"{usable} answers a reaction"


KINDS = (Unable, Paths, Heights, Durations, Ownership, LastWounds)


class Interactions:
    """All of them, for one game."""

    def __init__(self) -> None:
        self._invariants = [kind() for kind in KINDS]

    def check(self, question: Question) -> None:
        for each in self._invariants:
            each.at_decision(question.table, question)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Inside the `with`, each new event is checked against the table as it then stands."""
        log = Table.log

        def checked(table: Table, event: BattleEvent) -> None:
            if not table.tape.replaying:
                for each in self._invariants:
                    each.at_event(table, event)
            log(table, event)

        # Steps that are taken again, to find where a later one began, have been checked already.
        unchecked = mock.patch.object(Table, "log", log)(position.after_steps)
        with mock.patch.object(Table, "log", checked), mock.patch.object(position, "after_steps", unchecked):
            yield
