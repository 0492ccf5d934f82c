"""A view drawn as plain text, for play in a terminal."""

import math

from ...engine.decision import Json
from ..field.geometry import written
from ..field.shapes import Box, shape_of
from ..model.battlefield import Piece, Point

ROWS = 18
LEGEND = "0, 1, ... are the figures m0, m1, ...; # is a building, ~ is terrain and * is a token."


def draw(view: Json) -> str:
    inches = view["size"] / ROWS  # a character is about half as wide as it is tall
    standing = [building for building in view["buildings"] if building["sections"]]
    areas = [("#", Box(building["at"], building["size"])) for building in standing]
    pieces = (Piece(t["kind"], tuple(map(tuple, t["points"])), t["radius"]) for t in view["terrain"])
    shapes = [*areas, *(("~", shape_of(piece)) for piece in pieces)]

    def cell(at: Point) -> tuple[int, int]:
        return min(2 * ROWS - 1, math.floor(2 * at[0] / inches)), min(ROWS - 1, math.floor(at[1] / inches))

    marks = {cell(token["at"]): "*" for token in view["tokens"]}
    marks |= {cell(figure["at"]): figure["id"][-1] for figure in reversed(view["figures"]) if figure["at"]}

    def symbol(column: int, row: int) -> str:
        centre = (column + 0.5) * inches / 2, (row + 0.5) * inches
        under = (sign for sign, shape in shapes if shape.distance(centre) <= inches / 8)
        return marks.get((column, row)) or next(under, ".")

    rows = [f"{row * inches:3.0f} " + "".join(symbol(c, row) for c in range(2 * ROWS)) for row in range(ROWS)]
    ruler = "    " + "".join(f"{column * inches / 2:<6.0f}" for column in range(0, 2 * ROWS, 6))
    buildings = ", ".join(f"{b['id']} at {written(b['at'])} ({b['sections']})" for b in standing)
    return "\n".join(
        [
            f"Round {view['round']} of {view['rounds']}." if view["round"] else "Deployment.",
            *reversed(rows),
            ruler,
            LEGEND,
            *([f"Buildings (sections): {buildings}."] if standing else []),
            f"In force: {', '.join(rule['name'] for rule in view['in_force'])}.",
            *(f"{token['name']} is at {written(token['at'])}." for token in view["tokens"]),
            *(f"{zone['name']}: {' '.join(map(written, zone['points']))}." for zone in view["zones"]),
            *(_figure(view, figure) for figure in view["figures"]),
            *(_goal(index, goal) for index, goal in enumerate(view.get("mission", {}).get("goals", ()))),
        ]
    )


def _goal(index: int, goal: Json) -> str:
    facts = ", ".join(filter(None, [*goal["subjects"], goal["progress"]]))
    return f"{'Side' if index else 'Main'} goal: {goal['text']} ({facts})"


def _figure(view: Json, figure: Json) -> str:
    if not figure["wounds"]:
        return f"{figure['id']} {figure['label']}: destroyed."
    facts = [f"at {written(figure['at'])} facing {figure['facing']:g}" if figure["at"] else "off the table"]
    facts += [f"{figure['wounds']} wounds", f"power {figure['power']}", f"score {figure['score']}"]
    facts += [state for state in ("good", "prone", "flying") if figure[state]]
    facts += [effect["name"] for effect in view["effects"] if effect["figure"] == figure["id"]]
    return f"{figure['id']} {figure['label']}: {', '.join(facts)}."
