"""Takes a figure along a path, and lets what it meets take effect on the way."""

from __future__ import annotations

from ...field.geometry import GRAIN, written
from ...model.battlefield import Point
from ...model.state import Figure
from ..core.events import MoveEvent, PlaceEvent
from ..core.hooks import Rule
from ..core.motion import Encounter, Height, MoveProfile, Shift, Trip
from ..core.table import Table
from ..decisions.legality import cannot_move
from .profile import fixed, on_ground, placement_map


def encounters(table: Table, trip: Trip) -> list[Encounter]:
    """Pure. Everything that the path would meet, in order."""
    met = list(trip.extra)
    met += table.collect(Rule.list_path_encounters, trip.figure, trip)
    patches = table.ground.patches
    for terrain in dict.fromkeys(patch.terrain for patch in patches):
        met += terrain.crossed(table, trip, [patch.shape for patch in patches if patch.terrain is terrain])
    # What it meets in setting off comes before an attack that it can make from there.
    return sorted(met, key=lambda each: (each.distance, bool(each.attack) and not each.distance))


def travel(table: Table, trip: Trip, verb: str, how: Shift) -> bool:
    """Every figure that goes along a path goes through here. Returns whether it got to the end."""
    figure, was_flying = trip.figure, trip.figure.flying
    if (fixed if trip.profile.forced else cannot_move)(table, figure):
        return False

    def advance(distance: float) -> None:
        part = trip.part(trip.gone, distance)
        if len(part) > 1:
            figure.at = part[-1]
            text = f'{figure.name} {verb} {round(distance - trip.gone, 1):g}" to {written(figure.at)}.'
            table.log(MoveEvent(text, figure=figure.id, path=part, forced=trip.profile.forced))
        trip.gone = distance

    figure.passing, figure.landing = True, False
    for encounter in table.real.encounters(trip, verb, how) if table.real else encounters(table, trip):
        if encounter.distance > trip.limit:
            break
        advance(encounter.distance)
        _meet(table, trip, encounter)
        if trip.halted:
            break
    if not trip.halted:
        advance(min(trip.length, trip.limit))
    figure.passing = False
    if table.present(figure):
        settle(table, figure)
        shifted(table, figure, how)
        if was_flying and not figure.flying:
            land(table, figure, trip.by)
    return not trip.halted and trip.limit >= trip.length


def _meet(table: Table, trip: Trip, encounter: Encounter) -> None:
    """What happens may end the trip there, or put a barrier in the way of the rest."""
    figure, profile = trip.figure, trip.profile
    spot, was_prone = figure.at, figure.prone
    encounter.happen()
    trip.halted |= figure.at != spot or not table.present(figure)
    if not profile.forced:
        trip.halted |= (figure.prone and not was_prone) or cannot_move(table, figure) is not None
    for barrier in () if trip.halted else table.collect(Rule.list_barriers, figure, figure):
        rest = Trip(profile, trip.part(trip.gone, trip.length))
        more = rest.first_within(barrier.shape, (profile.girth or figure.radius) - 2 * GRAIN)
        if more is not None:
            trip.limit = min(trip.limit, trip.gone + max(0.0, more - 3 * GRAIN))


def stop_flying(table: Table, figure: Figure) -> bool:
    """Ends a flight, if there is ground to come down to. Returns whether it did."""
    if not figure.flying:
        return False
    figure.flying = False
    figure.flying = not on_ground(table, figure)
    return not figure.flying


def land(table: Table, figure: Figure, by: Figure | None = None) -> None:
    """A figure has come down where it is, with no path, and what lies there takes effect."""
    figure.landing = False
    if table.present(figure) and not figure.passing and on_ground(table, figure):
        profile = MoveProfile(figure, forced=True, height=Height.LEAPING)
        trip, real = Trip(profile, [figure.at, figure.at], by=by), table.real
        for encounter in (
            real.encounters(trip, "comes down", Shift.LANDED) if real else encounters(table, trip)
        ):
            encounter.happen()
        if table.present(figure):
            shifted(table, figure, Shift.LANDED)


def settle(table: Table, figure: Figure) -> None:
    """Moves a figure that is somewhere it may not stand to the nearest clear spot."""
    if figure.inside or not table.present(figure):
        return
    if table.real:
        table.real.put_down(figure)
        return
    obstacles = placement_map(table, figure)
    if obstacles.blocker(figure.at) and (spot := obstacles.nearest_clear(figure.at)):
        text = f"{figure.name} goes to the nearest clear spot, {written(spot)}."
        table.log(MoveEvent(text, figure=figure.id, path=[figure.at, spot], forced=True))
        figure.at = spot


def place(table: Table, figure: Figure, at: Point, text: str) -> None:
    """Puts a figure down at the clear spot nearest `at`, crossing nothing. `text` may hold "{at}"."""
    spot = (
        table.real.new_place() if table.real else placement_map(table, figure).nearest_clear(at) or figure.at
    )
    path = [figure.at if figure.on_table else spot, spot]
    figure.at, figure.on_table = spot, True
    table.log(PlaceEvent(text.replace("{at}", written(spot)), figure=figure.id, path=path))
    shifted(table, figure, Shift.PLACED)


def shifted(table: Table, figure: Figure, how: Shift) -> None:
    table.emit(Rule.on_shifted, figure, figure, how)
