"""Weather: chosen in the set-up for the whole game, or called by a monster for a while."""

from collections.abc import Iterable

from msgspec.structs import replace

from monstertable.rampage.rules import (
    HOUSE,
    KNOCKDOWN,
    STATED,
    Attack,
    Building,
    Category,
    Cover,
    Effect,
    Encounter,
    Figure,
    Monster,
    MoveProfile,
    Phase,
    Roll,
    Rubble,
    Rule,
    Stat,
    StatusEvent,
    Table,
    Task,
    TerrainEvent,
    Trip,
    at_least,
    declare,
    fails,
    knockdown_check,
    living,
    roll,
    wound,
)
from monstertable.rampage.variants.terrain import BurningRubble


class Weather(Rule):
    """It covers the whole table, and hinders ranged attacks."""

    modifier: int
    priority = 9  # it has the last word on what is seen and what burns

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if not attack.natural:
            attack.modify(self.modifier, self.name)

    def on_ended(self, table: Table, effect: Effect) -> None:
        table.log(StatusEvent(f"The {self.name.lower()} clears.", rule=self.slug))


@declare(Category.CONDITION, "Fog", HOUSE)
class Fog(Weather):
    """Nothing more than {sight}" away can be seen, and ranged attacks are at +{modifier}."""

    sight, modifier = 12.0, 1

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        super().modify_attack(table, effect, attack)
        if not table.within(attack.reach.origin, attack.target, self.sight):
            attack.cover = Cover.UNSEEN


@declare(Category.CONDITION, "Rain", HOUSE)
class Rain(Weather):
    """Ranged attacks are at +{modifier}, a figure that runs makes a knockdown check, and burning rubble is
    put out."""

    rulings = ("The check is made as the run starts. A flier makes none.",)
    modifier = 1

    def list_path_encounters(self, table: Table, effect: Effect, trip: Trip) -> Iterable[Encounter]:
        if trip.profile.running and trip.profile.treads:
            risk = 2 * KNOCKDOWN * fails(table, trip.figure, Stat.DEXTERITY)
            yield Encounter(0, "Rain: a knockdown check", lambda: knockdown_check(table, trip.figure), -risk)

    def on_added(self, table: Table, effect: Effect) -> None:
        _douse(table)

    def on_round_start(self, table: Table, effect: Effect) -> None:
        _douse(table)

    def on_demolished(self, table: Table, effect: Effect, building: Building) -> None:
        _douse(table)

    def on_phase_end(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        _douse(table)


def _douse(table: Table) -> None:
    terrain = table.state.terrain
    fires = [index for index, piece in enumerate(terrain) if piece.kind == BurningRubble.slug]
    for index in fires:
        terrain[index] = replace(terrain[index], kind=Rubble.slug)
    if fires:
        table.reshape()
        table.log(TerrainEvent("The rain puts out the burning rubble."))


@declare(Category.CONDITION, "Blizzard", HOUSE)
class Blizzard(Weather):
    """Ranged attacks are at +{modifier}, and each inch of open ground costs {rate}."""

    modifier, rate = 2, 2.0
    priority = -9  # before the hooks of those who ignore difficult ground

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        profile.open_rate = max(profile.open_rate, self.rate)


@declare(Category.CONDITION, "Electrical Storm", STATED)
class ElectricalStorm(Rule):
    """Lightning takes the place of military strikes. As each round begins, every monster rolls a d10. On a
    {struck_on} it suffers {wounds} wound and makes a knockdown check."""

    rulings = ("The wound may be absorbed. The check is made either way.",)
    struck_on, wounds = 1, 1

    def on_round_start(self, table: Table, effect: Effect) -> None:
        for _, lead in living(table):
            if table.present(lead) and lightning(table, lead, self.struck_on, self.wounds):
                knockdown_check(table, lead)

    def modify_agenda(self, table: Table, effect: Effect, agenda: list[Task]) -> None:
        call_off_the_military(agenda)


def lightning(table: Table, figure: Figure, struck_on: int, wounds: int) -> bool:
    """Rolls for a bolt, and returns whether the figure was struck."""
    need = at_least(struck_on + 1, "safe", "struck")
    struck = not need.met_by(roll(table, figure, Roll.CHART, "against lightning", need))
    if struck:
        wound(table, figure, wounds, None, "lightning")
    return struck


def call_off_the_military(agenda: list[Task]) -> None:
    agenda[:] = [task for task in agenda if task.name != "military"]
