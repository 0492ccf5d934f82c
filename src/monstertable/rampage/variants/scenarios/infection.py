"""Alien Infection: a hunt for a host that keeps changing."""

from collections.abc import Iterable

from monstertable.rampage.rules import (
    D10,
    EPSILON,
    STATED,
    Category,
    Effect,
    Ending,
    Figure,
    Harm,
    InfectedEvent,
    Memo,
    Monster,
    Point,
    Role,
    Roll,
    Rule,
    Shift,
    Stat,
    Table,
    Target,
    Until,
    at_least,
    bearing,
    check,
    declare,
    inches,
    living,
    roll,
    toward,
)

from .base import Untimed, victory

JUMPS = ((6, 2), (12, 4), (24, 6), (48, 8))  # up to this many inches, this roll or more; beyond them, a 10

# For bots, in wounds.
BYSTANDER = 0.3  # the share of its usual worth that harming anyone but the host has
KILL = 6.0  # added, and shared out among the wounds that the host has left
INCH_FROM_HOST = 0.1


class Infection(Memo, tag="alien"):
    """Each number is a monster."""

    host: int = -1
    hosts: list[int] = []  # all that it has ever had
    slayer: int | None = None  # who destroyed the host


@declare(Category.STATUS, "Alien Host", STATED)
class AlienHost(Rule):
    """The alien lives in this monster. Whoever destroys it wins."""


@declare(Category.SCENARIO, "Alien Infection", STATED)
class AlienInfection(Untimed):
    """For {players} players or more. An alien mind starts in the monster that rolls the lowest d10. As each
    round opens, it tries to jump to the monster nearest its host, on a d10: 2 or more up to 6", 4 up to 12",
    6 up to 24", 8 up to 48", and 10 beyond that. A former host keeps it out by passing a Toughness check.
    Destroying the host wins the game; so does being the host and the last one left."""

    rulings = (
        *Untimed.rulings,
        "Everyone knows who the host is. Those that tie for the lowest roll throw again.",
        "If no other monster destroyed the host, the nearest one is infected, with no roll or check.",
        "The alien ignores copies, and stays put while its host is off the table.",
        "A monster wins for its whole side.",
    )
    players, rounds = 4, Untimed.rounds
    last_standing = "the alien's host has no enemy left"

    def list_objections(self, table: Table, effect: Effect) -> Iterable[str]:
        # In a mission the computer plays for every other side, from one seat.
        seats = len(table.sides()) if table.battle.mission else len(table.battle.names)
        if seats < self.players:
            yield f"{self.name} needs at least {self.players} players, and this set-up has {seats}."

    def on_set_up(self, table: Table, effect: Effect) -> None:
        super().on_set_up(table, effect)
        lowest = [lead for _, lead in living(table)]
        for _ in range(table.settings.tie_rerolls):
            if len(lowest) > 1:
                rolls = [roll(table, lead, Roll.CHART, "to escape the alien") for lead in lowest]
                lowest = [lead for lead, value in zip(lowest, rolls, strict=True) if value == min(rolls)]
        _infect(table, effect, lowest[0])

    def on_round_start(self, table: Table, effect: Effect) -> None:
        host = _host(table, effect)
        if not (host and host.on_table and (nearest := self._nearest(table, host)) and nearest.on_table):
            return
        gap = table.gap(host, nearest)
        least = next((least for far, least in JUMPS if gap <= far + EPSILON), D10[-1])
        need = at_least(least, "it jumps", "it stays")
        why = f"for the alien to jump {inches(gap)} to {nearest.name}"
        if need.met_by(roll(table, None, Roll.CHART, why, need)):
            known = nearest.monster in effect.recall(Infection).hosts
            if not (known and check(table, nearest, Stat.TOUGHNESS, "to keep the alien out")):
                _infect(table, effect, nearest)

    def on_destroyed(self, table: Table, effect: Effect, figure: Figure, harm: Harm) -> None:
        super().on_destroyed(table, effect, figure, harm)
        slain = figure.monster == effect.recall(Infection).host and _host(table, effect) is None
        if (
            slain
            and harm.by
            and harm.by.monster != figure.monster
            and effect.recall(Infection).slayer is None
        ):
            effect.edit(Infection).slayer = harm.by.monster

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        alien = effect.recall(Infection)
        if figure.wounds or figure.monster != alien.host or alien.slayer is not None or _marks(table):
            return
        if heir := _host(table, effect) or self._nearest(table, figure):
            _infect(table, effect, heir)

    def ending(self, table: Table, effect: Effect, stood: set[int], round_over: bool) -> Ending | None:
        alien = effect.recall(Infection)
        if alien.slayer is None:
            return super().ending(table, effect, stood, round_over)
        slayer, host = table.state.figures[alien.slayer], table.state.figures[alien.host]
        how = f"{slayer.name} destroyed {host.name}, the alien's host"
        return victory(table, {table.monster(slayer).side}, how)

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        if not isinstance(target, Figure) or figure.monster == effect.recall(Infection).host:
            return super().modify_damage_value(table, effect, figure, target, worth)
        if target.monster == effect.recall(Infection).host and target.role is not Role.COPY:
            return abs(worth) * (1 + KILL / max(1, target.wounds))
        return worth * BYSTANDER

    def list_bot_goals(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Point]:
        if host := _quarry(table, effect, figure):
            yield toward(host.at, bearing(host.at, figure.at), host.radius + figure.radius + 1)

    def modify_place_value(self, table: Table, effect: Effect, figure: Figure, worth: float) -> float:
        return worth + self._place_value(table, effect, figure)

    def _place_value(self, table: Table, effect: Effect, figure: Figure) -> float:
        host = _quarry(table, effect, figure)
        return -INCH_FROM_HOST * table.gap(figure, host) if host else 0.0

    def _nearest(self, table: Table, host: Figure) -> Figure | None:
        """Any figure on the table is nearer than one that is off it."""
        others = (
            figure
            for figure in table.state.figures
            if figure.wounds and figure.role is not Role.COPY and figure.monster != host.monster
            if not table.monster(figure).conceded
        )
        return min(others, key=lambda figure: (not figure.on_table, table.gap(host, figure)), default=None)


def _hosting(table: Table, infection: Effect) -> Monster:
    return table.state.monsters[infection.recall(Infection).host]


def _host(table: Table, infection: Effect) -> Figure | None:
    return table.lead(_hosting(table, infection))


def _quarry(table: Table, infection: Effect, hunter: Figure) -> Figure | None:
    host = _host(table, infection)
    return host if host and host.on_table and host.monster != hunter.monster else None


def _marks(table: Table) -> list[Effect]:
    return [effect for effect in table.state.effects if effect.rule == AlienHost.slug]


def _infect(table: Table, infection: Effect, figure: Figure) -> None:
    for mark in _marks(table):
        table.end(mark)
    alien = infection.edit(Infection)
    alien.host, alien.hosts = figure.monster, sorted({*alien.hosts, figure.monster})
    host = _host(table, infection) or figure
    table.add(AlienHost.slug, host, Until.GAME)
    table.log(InfectedEvent(f"{host.name} is now the alien's host.", figure=host.id))
