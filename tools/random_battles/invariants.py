"""What must hold after every decision."""

import math
from itertools import combinations

from monstertable.engine.game import Game
from monstertable.rampage.game.rampage import Rampage
from monstertable.rampage.rules.movement.profile import placement_map


def check_invariants(game: Game) -> None:
    assert isinstance(game, Rampage)
    table = game.table
    standing = [f for f in table.figures() if not f.inside and not f.passing]
    for one, other in combinations(standing, 2):
        assert math.dist(one.at, other.at) >= one.radius + other.radius - 1e-5, (
            f"{one.id} overlaps {other.id}"
        )
    for figure in standing:
        obstacles = placement_map(table, figure)
        obstacles.solids = [solid for solid in obstacles.solids if solid in table.ground.obstacles]
        assert (blocker := obstacles.blocker(figure.at)) is None, f"{figure.id} overlaps {blocker}"
    for figure in table.state.figures:
        assert 0 <= figure.wounds <= figure.max_wounds, f"{figure.id} has {figure.wounds} wounds"
        assert figure.at == (round(figure.at[0], 2), round(figure.at[1], 2)), f"{figure.id} is at {figure.at}"
    assert all(monster.power >= 0 for monster in table.state.monsters), "a pool is under 0"
    assert all(left >= 0 for left in table.state.sections), "a building has fewer than 0 sections"
    if decision := game.decision:
        assert table.figure(decision.figure).wounds or decision.kind == "reaction", "a destroyed figure acts"


def check_the_dead_lie_still(game: Game) -> None:
    destroyed = set()
    for event in game.events(None):
        if event["type"] in ("move", "place", "use", "knockdown"):
            assert event["figure"] not in destroyed, f"after it was destroyed: {event['text']}"
        elif event["type"] in ("destroyed", "vanish"):
            destroyed.add(event["figure"])
