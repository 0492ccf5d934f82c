"""Finds a good move: a few places to head for, a guess at each, and the most promising weighed in full."""

import heapq
import math
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from ...rampage.field.geometry import EPSILON, between, rounded, turn_between
from ...rampage.field.shapes import Circle
from ...rampage.model.battlefield import Building, Point
from ...rampage.model.state import Phase, Token
from ...rampage.rules.combat.targeting import behind
from ...rampage.rules.core.action import Action, Input, Use
from ...rampage.rules.core.hooks import Rule
from ...rampage.rules.decisions.inputs import Facing
from ...rampage.rules.decisions.legality import (
    candidates,
    legal_uses,
    offered,
    price_of,
    refusal,
    unaffordable,
    unavailable,
)
from ...rampage.rules.decisions.questions import Question
from ...rampage.rules.movement.moves import Move, MoveAid, Path
from .evaluation.evaluator import INCH, PRONE, Evaluator, Weighed
from .evaluation.quick_estimate import QuickEstimate
from .evaluation.suppositions import moved, spending
from .move_finder import Goal, MoveFinder

SHORTLIST = 3  # the most moves of one kind that are weighed in full
FOES = 4  # how many enemies a guess reckons with
CLEARANCE = 1.0  # inches to keep between its own path and anything that it puts down


class _Idea(NamedTuple):
    estimate: float  # the most that it is likely to be worth
    use: Use
    path: Path | None = None  # with its goal, if the way is still to be found
    goal: Goal | None = None


def asks_for_a_move(question: Question) -> bool:
    """The movement phase asks again once the move is made, if there is something that may follow it."""
    return question.kind == Phase.MOVEMENT and Phase.MOVEMENT not in question.figure.done


class Planner:
    """For one figure at one movement decision."""

    def __init__(self, evaluator: Evaluator, *, goes_round: bool = True) -> None:
        self.evaluator, self.table, self.figure = evaluator, evaluator.table, evaluator.figure
        self._navigator = evaluator.navigator
        self.finder = MoveFinder(evaluator, goes_round=goes_round)

    def moves(self, offers: list[Use]) -> list[Weighed]:
        """The choices that leave the figure better off than staying as it is, and by how much."""
        plans = self.plans(offers, self._to_beat)
        if self.evaluator.is_idle:
            plans = self._pressing_on(plans, offers) or plans
        gains = [(worth - self.staying, use) for worth, use in plans]
        best, plan = max([(0.0, None), *gains], key=lambda pair: pair[0])
        extras = []
        for offer in offers:
            if isinstance(offer.action, MoveAid):
                for use in legal_uses(self.table, offer):
                    to_beat = self.staying + best
                    extras.append((self.evaluator.net(use) + self._aided(offer.action, use) - to_beat, use))
            elif not offer.action.ends_phase:
                extras += [each for each in self.evaluator.weighed(offer) if not self._spoils(each, plan)]
        # An extra leaves the move still to be made.
        return [each for each in extras if each[0] > 0] or gains

    @cached_property
    def staying(self) -> float:
        return self._weigh_staying()

    def _weigh_staying(self) -> float:
        return self.evaluator.prospects()

    def _to_beat(self) -> float:
        """In a fight most turns bring no better place, and the guesses alone can show that."""
        figure = self.figure
        if (
            self._navigator.engaged
            and not figure.prone
            and not behind(self.table, figure, self.evaluator.enemies[0].at)
        ):
            return self._quick_estimate.guess(figure.at, False, ()) + EPSILON
        return self.staying

    def _pressing_on(self, plans: list[Weighed], offers: list[Use]) -> list[Weighed]:
        """The plans that get somewhere, raised above staying. Or it would wait for ever at the edge of some
        ice, or just outside an enemy's charge."""
        evaluator, before = self.evaluator, self._navigator.progress(INCH)

        def gets_somewhere(use: Use) -> bool:
            with moved(self.table, use):
                nearer = self._navigator.progress(INCH) > before + INCH / 2
                return nearer or evaluator.attacks(use.action.forfeits) > 0

        useful = [plan for plan in plans if gets_somewhere(plan[1]) or evaluator.net(plan[1]) > 0]
        if not useful:
            ideas = (idea for offer in offers if self._is_open(offer) for idea in self._ideas(offer))
            uses = (self.finder.move_to(goal, path, use) for _, use, path, goal in ideas if path and goal)
            useful = [
                (evaluator.on_the_way(u) + evaluator.after(u), u) for u in uses if u and gets_somewhere(u)
            ]
        rise = max(0.0, self.staying + INCH - max([worth for worth, _ in useful], default=0.0))
        return [(worth + rise, use) for worth, use in useful]

    def _is_open(self, offer: Use) -> bool:
        return offer.action.ends_phase and unavailable(self.table, offer) is None

    def plans(self, offers: list[Use], floor: Callable[[], float] | None = None) -> list[Weighed]:
        """Routing and weighing are slow, so each is done only to whichever move then looks best, and only
        while that may be worth more than what `floor` returns."""
        order, queue = count(), []
        for offer in offers:
            if self._is_open(offer):
                queue += [(-idea.estimate, next(order), idea) for idea in self._ideas(offer)]
        heapq.heapify(queue)
        plans: list[Weighed] = []
        best, tried, reached = floor() if floor and queue else -math.inf, set(), set()
        while queue and -queue[0][0] > best:
            estimate, use, path, goal = heapq.heappop(queue)[2]
            if sum([plan.action is use.action for _, plan in plans]) >= SHORTLIST:
                continue
            if path is None or goal is None:
                plans.append((self.evaluator.on_the_way(use) + self.evaluator.after(use), use))
                best = max(best, plans[-1][0])
            elif goal.at not in reached and (move := self.finder.move_to(goal, path, use)):
                found = math.inf if move.points[-1] in self._unrated_goals else self._estimate(move)
                if move.points[-1] == goal.at and found >= estimate - EPSILON:
                    reached.add(goal.at)  # the other ways there are no better, or they would have come first
                if move.text not in tried:
                    tried.add(move.text)
                    heapq.heappush(queue, (-found, next(order), _Idea(found, move)))
        return plans

    @cached_property
    def _quick_estimate(self) -> QuickEstimate:
        return QuickEstimate(self.evaluator, self.evaluator.enemies[:FOES])

    @cached_property
    def _unrated_goals(self) -> set[Point]:
        """A place that a rule names without giving it a value shows its worth only when weighed in full."""
        rated = self.table.is_heard(Rule.modify_place_value, self.figure)
        return set() if rated else set(map(rounded, self._navigator.goals))

    def _ideas(self, offer: Use) -> Iterator[_Idea]:
        table, figure, action = self.table, self.figure, offer.action
        inputs = list(action.inputs(table, offer))
        path = next((each for each in inputs if isinstance(each, Path)), None)
        if action.is_turn and any(isinstance(each, Facing) for each in inputs):
            use = replace(offer, facing=self.finder.facing(figure.at))
            changes = action.stands_up or turn_between(figure.facing, use.facing or 0) > 1
            if changes and refusal(table, use) is None:
                yield _Idea(self._estimate(use), use)
        elif path is None or action.offensive:  # an attack's own options lead to its targets
            yield from (_Idea(self._estimate(use), use) for use in self._options(offer, inputs))
        else:
            unknown = type(action).worth is not Action.worth or self._may_gain_on_the_way()
            for partial in candidates(table, offer, inputs[: inputs.index(path)]):
                profile, cost = path.move.profile_of(table, partial), self.evaluator.cost(partial)
                allowance = profile.allowance(table) / min(1.0, profile.open_rate)
                for goal in self.finder.goals(profile, passes_over=unknown):
                    far = 0.0 if goal.way else math.dist(figure.at, goal.at)
                    end = goal.at if far <= allowance else between(figure.at, goal.at, allowance / far)
                    guess = (
                        math.inf
                        if unknown or (far <= allowance and goal.at in self._unrated_goals)
                        else self._quick_estimate.guess(end, profile.running, action.forfeits)
                    )
                    yield _Idea(guess - cost, partial, path, goal)

    def _may_gain_on_the_way(self) -> bool:
        """Such a gain cannot be told until the way is found. A token that sets no goal is only a hazard."""
        table = self.table
        if not table.is_heard(Rule.list_path_encounters, self.figure):
            return False
        listeners = table.listeners[Rule.list_path_encounters]
        return bool(self._navigator.goals) or any(not isinstance(effect, Token) for _, effect, _ in listeners)

    def _options(self, offer: Use, inputs: list[Input]) -> Iterator[Use]:
        """Its legal uses. An attack tries figures first, and a building only while it has no other mark."""
        table, found = self.table, False
        for aimed in candidates(table, offer, inputs[:1]):
            at_a_building = bool(aimed.targets) and isinstance(aimed.targets[0], Building)
            if not (found and at_a_building and offer.action.offensive and self.evaluator.prefers_figures):
                for use in candidates(table, aimed, inputs[1:]):
                    if refusal(table, use) is None:
                        found = True
                        yield use

    def _estimate(self, use: Use) -> float:
        table, action = self.table, use.action
        ran = isinstance(action, Move) and action.profile_of(table, use).running
        guess = self._quick_estimate.guess(action.destination(table, use), ran, action.forfeits)
        return self.evaluator.on_the_way(use) + guess - PRONE * (self.figure.prone and not action.stands_up)

    def _aided(self, aid: MoveAid, use: Use) -> float:
        """The prospects after the best move that its effect allows."""
        table, figure = self.table, self.figure
        with table.suppose(effect=aid.effect_of(use)), spending(table, figure, price_of(table, use).energy):
            offers = [offer for offer in offered(table, figure, Phase.MOVEMENT) if offer.action.is_move]
            return max((score for score, _ in self.plans(offers)), default=-math.inf)

    def _spoils(self, weighed: Weighed, plan: Use | None) -> bool:
        """Whether an extra would leave something in the way of the planned move, or take its energy."""
        table, (worth, extra) = self.table, weighed
        if plan is None:
            return self.evaluator.opportunity_cost(extra) > worth
        if extra.points and isinstance(plan.action, Move):
            trip = plan.action.trip_of(table, plan)
            if any(trip.first_in_range(Circle(point, 0), CLEARANCE) is not None for point in extra.points):
                return True
        energy = price_of(table, extra).energy
        if not energy:
            return False
        before = self.evaluator.after(plan)
        with spending(table, self.figure, energy):
            return bool(unaffordable(table, plan)) or before - self.evaluator.after(plan) > worth
