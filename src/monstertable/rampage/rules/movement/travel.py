"""Takes a figure along a path, and lets what it meets take effect on the way."""

from __future__ import annotations

from ...field.geometry import written
from ...model.battlefield import Point
from ...model.state import Figure
from ..core.events import MoveEvent, PlaceEvent
from ..core.hooks import Rule
from ..core.motion import Encounter, Shift, Trip
from ..core.table import Table
from .profile import placement_map


def encounters(table: Table, trip: Trip) -> list[Encounter]:
    """Pure. Everything that the path would meet, in order."""
    met = list(trip.extra)
    met += table.collect(Rule.list_path_encounters, trip.figure, trip)
    patches = table.ground.patches
    for terrain in dict.fromkeys(patch.terrain for patch in patches):
        met += terrain.crossed(table, trip, [patch.shape for patch in patches if patch.terrain is terrain])
    return sorted(met, key=lambda encounter: encounter.distance)


def travel(table: Table, trip: Trip, verb: str, how: Shift) -> bool:
    """Returns whether it got to the end. A figure that is knocked down or moved aside stops there."""
    figure, gone = trip.figure, 0.0

    def advance(distance: float) -> None:
        nonlocal gone
        part = trip.part(gone, distance)
        if len(part) > 1:
            figure.at = part[-1]
            text = f'{figure.name} {verb} {round(distance - gone, 1):g}" to {written(figure.at)}.'
            table.log(MoveEvent(text, figure=figure.id, path=part, forced=trip.profile.forced))
        gone = distance

    figure.passing = True
    for encounter in encounters(table, trip):
        if encounter.distance > trip.limit:
            break
        advance(encounter.distance)
        spot, was_prone = figure.at, figure.prone
        encounter.happen()
        floored = figure.prone and not was_prone and not trip.profile.forced
        trip.halted |= floored or figure.at != spot or not table.present(figure)
        if trip.halted:
            break
    if not trip.halted:
        advance(min(trip.length, trip.limit))
    figure.passing = False
    if table.present(figure):
        settle(table, figure)
        shifted(table, figure, how)
    return not trip.halted and trip.limit >= trip.length


def settle(table: Table, figure: Figure) -> None:
    """Moves a figure that is somewhere it may not stand to the nearest clear spot."""
    if figure.inside or not table.present(figure):
        return
    obstacles = placement_map(table, figure)
    if obstacles.blocker(figure.at) and (spot := obstacles.nearest_clear(figure.at)):
        text = f"{figure.name} goes to the nearest clear spot, {written(spot)}."
        table.log(MoveEvent(text, figure=figure.id, path=[figure.at, spot], forced=True))
        figure.at = spot


def place(table: Table, figure: Figure, at: Point, text: str) -> None:
    """Puts a figure down at the clear spot nearest `at`, crossing nothing. `text` may hold "{at}"."""
    spot = placement_map(table, figure).nearest_clear(at) or figure.at
    path = [figure.at if figure.on_table else spot, spot]
    figure.at, figure.on_table = spot, True
    table.log(PlaceEvent(text.replace("{at}", written(spot)), figure=figure.id, path=path))
    shifted(table, figure, Shift.PLACED)


def shifted(table: Table, figure: Figure, how: Shift) -> None:
    table.emit(Rule.on_shifted, figure, figure, how)
