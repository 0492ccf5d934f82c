"""Finds a good move: a few places to head for, a guess at each, and the most promising weighed in full."""

import heapq
import math
from collections.abc import Iterator
from functools import cached_property
from itertools import count, pairwise

from msgspec.structs import replace

from ...engine.errors import IllegalMove
from ...rampage.field.geometry import bearing, between, heading, rounded, toward, turn_between
from ...rampage.field.paths import cut_short, route
from ...rampage.field.shapes import Circle
from ...rampage.model.battlefield import Building, Point
from ...rampage.model.state import Figure, Phase
from ...rampage.rules.core.action import Action, Input, Use
from ...rampage.rules.core.hooks import Rule
from ...rampage.rules.core.motion import MoveProfile
from ...rampage.rules.core.stats import Measure
from ...rampage.rules.decisions.inputs import Facing, facing_the_enemy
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
from ...rampage.rules.movement.profile import obstacle_map
from .evaluation.evaluator import INCH, PRONE, Evaluator, Weighed
from .evaluation.quick_estimate import QuickEstimate
from .evaluation.suppositions import moved, spending

SHORTLIST = 3  # the most moves of one kind that are weighed in full
FOES = 4  # how many enemies a guess reckons with
CLEARANCE = 1.0  # inches to keep between its own path and anything that it puts down
SPARE = 2.0  # inches by which a move may fall short of a place beside an enemy, and still get in reach
NEAR = 12  # inches within which it thinks of going round an enemy


def asks_for_a_move(question: Question) -> bool:
    """The movement phase asks again once the move is made, if there is something that may follow it."""
    return question.kind == Phase.MOVEMENT and Phase.MOVEMENT not in question.figure.done


class Planner:
    """For one figure at one movement decision."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, self.table, self.figure = evaluator, evaluator.table, evaluator.figure
        self._navigator = evaluator.navigator

    def moves(self, offers: list[Use]) -> list[Weighed]:
        """The choices that leave the figure better off than staying as it is, and by how much."""
        staying, plans = self.staying(), self.plans(offers)
        if self.evaluator.is_idle:
            plans = self._pressing_on(plans, offers, staying) or plans
        best, plan = max(plans, key=lambda pair: pair[0], default=(staying, None))
        if best <= staying:
            best, plan = staying, None
        extras = []
        for offer in offers:
            if isinstance(offer.action, MoveAid):
                for use in legal_uses(self.table, offer):
                    extras.append((self.evaluator.net(use) + self._aided(offer.action, use) - best, use))
            elif not offer.action.ends_phase:
                extras += [each for each in self.evaluator.weighed(offer) if not self._spoils(each, plan)]
        # An extra leaves the move still to be made.
        return [each for each in extras if each[0] > 0] or [(score - staying, use) for score, use in plans]

    def _pressing_on(self, plans: list[Weighed], offers: list[Use], staying: float) -> list[Weighed]:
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
            uses = (self.routed(path, use) for _, path, use in ideas if path)
            useful = [
                (evaluator.on_the_way(u) + evaluator.after(u), u) for u in uses if u and gets_somewhere(u)
            ]
        rise = max(0.0, staying + INCH - max([worth for worth, _ in useful], default=0.0))
        return [(worth + rise, use) for worth, use in useful]

    def _is_open(self, offer: Use) -> bool:
        return offer.action.ends_phase and unavailable(self.table, offer) is None

    def staying(self) -> float:
        return self.evaluator.prospects()

    def plans(self, offers: list[Use]) -> list[Weighed]:
        """Routing and weighing are slow, so each is done only to whichever move then looks best."""
        order, queue = count(), []
        for offer in offers:
            if self._is_open(offer):
                queue += [(-estimate, next(order), path, use) for estimate, path, use in self._ideas(offer)]
        heapq.heapify(queue)
        plans: list[Weighed] = []
        best, tried = -math.inf, set()
        while queue and -queue[0][0] > best:
            _, _, path, use = heapq.heappop(queue)
            if sum(plan.action is use.action for _, plan in plans) >= SHORTLIST:
                continue
            if path is None:
                plans.append((self.evaluator.on_the_way(use) + self.evaluator.after(use), use))
                best = max(best, plans[-1][0])
            elif (routed := self.routed(path, use)) and routed.text not in tried:
                tried.add(routed.text)
                heapq.heappush(queue, (-self._estimate(routed), next(order), None, routed))
        return plans

    def routed(self, path: Path, idea: Use, facing: float | None = None) -> Use | None:
        """The legal move toward its goal, if there is one. Its points, if it has any, are the way to try."""
        table = self.table
        try:
            use = self._completed(path, idea)
        except IllegalMove:
            return None
        if not use.points or use.points[-1] == self.figure.at:
            return None
        use.facing = self.facing(use.points[-1]) if facing is None else facing
        return use if path.refusal(table, use) is None and refusal(table, use) is None else None

    def _completed(self, path: Path, idea: Use) -> Use:
        """The referee's search for a way is thorough and slow, so it is kept for goals with no other."""
        table, start, goal = self.table, self.figure.at, idea.goal
        if goal is None or not (idea.points or goal in self._nearby_goals):
            return path.complete(table, idea)
        profile = path.move.profile_of(table, idea)
        allowance = profile.allowance(table)
        obstacles = obstacle_map(table, profile).around(start, allowance / min(1.0, profile.open_rate))
        points: list[Point] | None = [start, *idea.points]
        if not idea.points or any(obstacles.contact(a, b) for a, b in pairwise([start, *idea.points])):
            clear = obstacles.pushed_clear(goal)
            if clear and profile.straight:
                points = [start, clear]
            else:
                points = clear and route(obstacles, start, clear, allowance + SPARE)
            if not points and idea.points:  # a figure stands on the route
                return path.complete(table, replace(idea, points=()))
        return replace(idea, points=tuple(cut_short(obstacles, points, allowance)[1:]) if points else ())

    def facing(self, at: Point) -> float:
        """At the enemy; but half-way round to a building in reach, if no enemy is near."""
        table, figure = self.table, self.figure
        way = facing_the_enemy(table, figure, at)
        if not any(math.dist(enemy.at, at) < 8 for enemy in self.evaluator.enemies):
            reach = figure.radius + table.measure(figure, Measure.REACH)
            for building in table.ground.buildings:
                if table.shape(building).distance(at) <= reach:
                    turn = (bearing(at, table.spot(building, at)) - way + 180) % 360 - 180
                    way += turn / 2 if abs(turn) > 130 else 0
                    break
        return heading(round(way))

    @cached_property
    def _nearby_goals(self) -> list[Point]:
        """Round the nearest enemies. They are worth heading for only if this move gets there."""
        return [rounded(goal) for enemy in self.evaluator.enemies[:2] for goal in self.round_about(enemy)]

    @cached_property
    def _far_goals(self) -> list[Point]:
        """Where the rules send it, and next to a building as a last resort."""
        table, figure, enemies = self.table, self.figure, self.evaluator.enemies
        goals = list(self._navigator.goals)
        if enemies and table.ground.buildings:
            enemy, pull = enemies[0], self.evaluator.style.monsters / 1.5
            building = min(
                table.ground.buildings, key=lambda b: table.gap(figure, b) + pull * table.gap(enemy, b)
            )
            wall = table.spot(building, figure.at)
            goals.append(toward(wall, bearing(wall, figure.at), figure.radius + 0.75))
        return list(map(rounded, goals))

    def _destinations(self, profile: MoveProfile) -> dict[Point, tuple[Point, ...]]:
        """Each goal for such a move, with the way there if that is known."""
        start, navigator = self.figure.at, self._navigator
        inches = profile.allowance(self.table) / min(1.0, profile.open_rate)
        goals: dict[Point, tuple[Point, ...]] = {}
        follows = navigator.routes and profile.crosses == navigator.profile.crosses and not profile.straight
        for way in navigator.routes if follows else ():
            if points := way.first(inches):
                goals[points[-1]] = tuple(points)
        for goal in self._nearby_goals:
            if math.dist(start, goal) <= inches + SPARE:
                goals.setdefault(goal, ())
        for goal in self._far_goals:
            goals.setdefault(goal, ())
        for enemy in () if follows else self.evaluator.enemies[:2]:
            goals.setdefault(self.round_about(enemy)[0], ())
        return goals

    def round_about(self, enemy: Figure) -> list[Point]:
        """The place next to an enemy on the near side, and then the others worth going to."""
        table, figure = self.table, self.figure
        touching = enemy.radius + figure.radius
        close = touching + table.measure(figure, Measure.REACH) / 2
        safe = touching + table.measure(enemy, Measure.REACH) + 0.5
        near, rear = bearing(enemy.at, figure.at), enemy.facing + 180
        places = [(near, close)]
        if table.gap(figure, enemy) < NEAR:
            arc = table.settings.rear_arc * 0.4
            behind = rear + max(-arc, min(arc, (near - rear + 180) % 360 - 180))
            # The far side is for whatever harms those that it passes over or under.
            places += [(near, safe), (behind, close), (behind, safe), (near + 180, close)]
        return [toward(enemy.at, *place) for place in places]

    @cached_property
    def _quick_estimate(self) -> QuickEstimate:
        return QuickEstimate(self.evaluator, self.evaluator.enemies[:FOES])

    def _ideas(self, offer: Use) -> Iterator[tuple[float, Path | None, Use]]:
        """Each with the most that it is likely to be worth, and its path if that is still to be found."""
        table, figure, action = self.table, self.figure, offer.action
        inputs = list(action.inputs(table, offer))
        path = next((each for each in inputs if isinstance(each, Path)), None)
        if action.is_turn and any(isinstance(each, Facing) for each in inputs):
            use = replace(offer, facing=self.facing(figure.at))
            changes = action.stands_up or turn_between(figure.facing, use.facing or 0) > 1
            if changes and refusal(table, use) is None:
                yield self._estimate(use), None, use
        elif path is None or action.offensive:  # an attack's own options lead to its targets
            yield from ((self._estimate(use), None, use) for use in self._options(offer, inputs))
        else:
            # What a way itself may be worth cannot be told until it is found.
            blind = type(action).worth is not Action.worth or table.is_heard(
                Rule.list_path_encounters, figure
            )
            for partial in candidates(table, offer, inputs[: inputs.index(path)]):
                profile, cost = path.move.profile_of(table, partial), self.evaluator.cost(partial)
                allowance = profile.allowance(table) / min(1.0, profile.open_rate)
                for goal, points in self._destinations(profile).items():
                    far = math.dist(figure.at, goal)
                    end = goal if points or far <= allowance else between(figure.at, goal, allowance / far)
                    estimate = (
                        math.inf
                        if blind
                        else self._quick_estimate.guess(end, profile.running, action.forfeits)
                    )
                    yield estimate - cost, path, replace(partial, points=points, goal=goal)

    def _options(self, offer: Use, inputs: list[Input]) -> Iterator[Use]:
        """Its legal uses. Figures come first, and a building is tried only while there is no other mark."""
        table, style, found = self.table, self.evaluator.style, False
        for aimed in candidates(table, offer, inputs[:1]):
            at_a_building = bool(aimed.targets) and isinstance(aimed.targets[0], Building)
            if not (found and at_a_building and style.buildings <= style.monsters):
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
        if plan is None:
            return False
        table, (worth, extra) = self.table, weighed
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
