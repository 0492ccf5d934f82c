"""Sight and reach for many places at once, compiled. `rampage/field/` has the rules that these follow.

A grid is square, and cell (i, j) is the point (i * step, j * step).
"""

import math

import numpy as np
from numpy.typing import NDArray

from ....rampage.field.sight import JOINED, LINES, SIDESTEP
from ...compiling import compiled, inner

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Ints = NDArray[np.int64]

# A screen is a row: its kind, and then its bounds, its centre and radius, or the ends of a polygon's edge.
BOX, CIRCLE, FIRST_EDGE, EDGE = 0.0, 1.0, 2.0, 3.0
BEARINGS = 24
_GRAZE = 1e-9
# With the knight's moves, a way over the grid is at most 3% longer than the straight one.
_STEPS = np.array([(i, j) for i in range(-2, 3) for j in range(-2, 3) if math.gcd(i, j) == 1])


@inner
def _span(screen: Floats, ax: float, ay: float, dx: float, dy: float) -> tuple[float, float]:
    """Where the line from (ax, ay) along (dx, dy) enters a box or a circle, and where it leaves."""
    if screen[0] == CIRCLE:
        fx, fy, square = screen[1] - ax, screen[2] - ay, dx * dx + dy * dy
        along = fx * dx + fy * dy
        root = math.sqrt(max(0.0, along * along - square * (fx * fx + fy * fy - screen[3] * screen[3])))
        return (along - root) / square, (along + root) / square
    start, end = 0.0, 1.0
    for axis in range(2):
        origin, step = (ax, dx) if axis == 0 else (ay, dy)
        low, high = screen[1 + axis] + _GRAZE, screen[3 + axis] - _GRAZE
        if step != 0:
            enter, leave = (low - origin) / step, (high - origin) / step
            start, end = max(start, min(enter, leave)), min(end, max(enter, leave))
        elif not low < origin < high:
            return 0.0, 0.0
    return start, end


@inner
def _spans(screens: Floats, ax: float, ay: float, dx: float, dy: float, cuts: Floats) -> int:
    """Fills `cuts` with the start and end of each stretch of the line inside a screen, and counts them."""
    count = first = 0
    for row in range(len(screens)):
        screen = screens[row]
        if screen[0] < FIRST_EDGE:
            start, end = _span(screen, ax, ay, dx, dy)
            if start < end:
                cuts[count], cuts[count + 1] = start, end
                count += 2
            continue
        if screen[0] == FIRST_EDGE:
            first = count
        px, py, qx, qy = screen[1] - ax, screen[2] - ay, screen[3] - ax, screen[4] - ay
        one, other = px * dy - py * dx, qx * dy - qy * dx
        if (one > 0) != (other > 0):
            # In order along the line, a polygon's crossings go in and out by turns.
            share, place = (px * qy - py * qx) / (one - other), count
            while place > first and cuts[place - 1] > share:
                cuts[place] = cuts[place - 1]
                place -= 1
            cuts[place] = share
            count += 1
    kept = 0
    for place in range(0, count, 2):
        start, end = max(0.0, cuts[place]), min(1.0, cuts[place + 1])
        if start < end:
            cuts[kept], cuts[kept + 1] = start, end
            kept += 2
    return kept


@inner
def _overlap(left: Floats, right: Floats, slack: float) -> bool:
    for i in range(0, len(left), 2):
        for j in range(0, len(right), 2):
            if right[j] < left[i + 1] + slack and right[j + 1] > left[i] - slack:
                return True
    return False


@compiled
def sight_map(screens: Floats, x: float, y: float, radius: float, places: Floats, base: float) -> Ints:
    """How many lines are blocked between a base at (x, y) and one of radius `base` at each place."""
    blocked = np.zeros(len(places), np.int64)
    left, right = np.empty(2 * len(screens)), np.empty(2 * len(screens))
    for place in range(len(places)):
        dx, dy = places[place, 0] - x, places[place, 1] - y
        apart = math.hypot(dx, dy)
        if apart == 0:
            continue
        nx, ny = -dy / apart, dx / apart
        for offset in LINES:
            wider = offset * (base - radius)
            lx, ly = dx + nx * wider, dy + ny * wider
            one, other = offset * radius + SIDESTEP, offset * radius - SIDESTEP
            lefts = _spans(screens, x + nx * one, y + ny * one, lx, ly, left)
            if lefts:
                rights = _spans(screens, x + nx * other, y + ny * other, lx, ly, right)
                blocked[place] += _overlap(left[:lefts], right[:rights], JOINED / math.hypot(lx, ly))
    return blocked


@inner
def _flood(rates: Floats, step: float, x: float, y: float, limits: Floats, costs: Floats) -> None:
    """Spreads from (x, y), and never enters a cell at more than its limit. Cells that get cheaper are
    queued again, which is quicker than a heap where most of the ground costs the same."""
    size = len(rates)
    costs[:] = np.inf
    queued = np.zeros((size, size), np.bool_)
    queue = np.empty(size * size, np.int64)
    head = tail = 0
    for i in range(max(0, int(x / step) - 1), min(size, int(x / step) + 3)):
        for j in range(max(0, int(y / step) - 1), min(size, int(y / step) + 3)):
            if rates[i, j] < np.inf:
                costs[i, j] = math.hypot(i * step - x, j * step - y) * rates[i, j]
                queue[tail], queued[i, j] = i * size + j, True
                tail += 1
    lengths = np.empty(len(_STEPS))
    for way in range(len(_STEPS)):
        lengths[way] = math.hypot(_STEPS[way, 0], _STEPS[way, 1]) * step / 2
    while head < tail:
        i, j = divmod(queue[head % len(queue)], size)
        head += 1
        queued[i, j] = False
        for way in range(len(_STEPS)):
            a, b = i + _STEPS[way, 0], j + _STEPS[way, 1]
            if 0 <= a < size and 0 <= b < size:
                cost = costs[i, j] + lengths[way] * (rates[i, j] + rates[a, b])
                if cost <= limits[a, b] and cost < costs[a, b] - _GRAZE:
                    costs[a, b] = cost
                    if not queued[a, b]:
                        queue[tail % len(queue)], queued[a, b] = a * size + b, True
                        tail += 1


@compiled
def reach_map(rates: Floats, step: float, x: float, y: float, allowance: float) -> Floats:
    """What it costs to get from (x, y) to each cell; infinite beyond `allowance`, and where the rate is."""
    costs, limits = np.empty_like(rates), np.empty_like(rates)
    limits[:] = allowance
    _flood(rates, step, x, y, limits, costs)
    return costs


@compiled
def approach_map(
    rates: Floats,
    stops: Flags,
    step: float,
    start: tuple[float, float],
    allowance: float,
    places: Floats,
    ring: tuple[float, float, float],
) -> Floats:
    """For a figure at each place, and each bearing from it: what it costs an enemy to come within reach on
    that bearing. `ring` holds how near their centres may pass, how near they may stop, and the reach."""
    (x, y), (passing, touching, reach), size = start, ring, len(rates)
    cheapest = np.empty((len(places), BEARINGS))
    cheapest[:] = np.inf
    costs, limits = np.empty_like(rates), np.empty_like(rates)
    span = allowance / step + 1
    west, east = max(0, int(x / step - span)), min(size, int(x / step + span) + 1)
    south, north = max(0, int(y / step - span)), min(size, int(y / step + span) + 1)
    limits[:] = -1.0
    for place in range(len(places)):
        px, py = places[place, 0], places[place, 1]
        if math.hypot(px - x, py - y) > allowance + reach:
            continue
        for i in range(west, east):
            for j in range(south, north):
                apart = math.sqrt((i * step - px) ** 2 + (j * step - py) ** 2)
                limits[i, j] = -1.0 if apart < passing else allowance - max(0.0, apart - reach)
        _flood(rates, step, x, y, limits, costs)
        for i in range(max(0, int((px - reach) / step)), min(size, int((px + reach) / step) + 1)):
            for j in range(max(0, int((py - reach) / step)), min(size, int((py + reach) / step) + 1)):
                dx, dy = i * step - px, j * step - py
                if costs[i, j] <= allowance and stops[i, j] and touching**2 <= dx * dx + dy * dy <= reach**2:
                    way = math.floor(math.atan2(dy, dx) / math.tau * BEARINGS + 0.5) % BEARINGS
                    cheapest[place, way] = min(cheapest[place, way], costs[i, j])
    return cheapest


def warm() -> None:
    rates, places = np.ones((4, 4)), np.ones((1, 2))
    sight_map(np.zeros((1, 5)), 0.0, 0.0, 1.0, places, 1.0)
    reach_map(rates, 1.0, 0.0, 0.0, 1.0)
    approach_map(rates, rates > 0, 1.0, (0.0, 0.0), 1.0, places, (1.0, 1.0, 2.0))
