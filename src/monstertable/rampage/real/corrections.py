"""Every number of a battle that the people at a real table may correct."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from ...engine.real.forms import Correction, Number
from ...engine.real.umpire import corrected
from ..basics.no_actions import Paralysed
from ..enhancements.close.rage import Enraged
from ..enhancements.ranged.explosions import Scattered
from ..enhancements.ranged.noise_bubble import Deafened
from ..enhancements.special.items import DroppedItem, ItemPower
from ..enhancements.special.merging import Metamorphose
from ..model.battlefield import Building
from ..model.state import Effect, Figure, Monster, Role, Until
from ..rules.combat.damage import leave_rubble, remove
from ..rules.combat.targeting import attacks_left
from ..rules.core.action import Action
from ..rules.core.stats import Stat
from ..rules.decisions.questions import Conceded
from ..variants.options.impacts import Stunned
from ..variants.options.meltdown import MeltdownCounters
from ..variants.scenarios.ball import Ball, BallCarrier
from ..variants.scenarios.infection import AlienHost
from .table import RealTable
from .wording import capital

Dial = tuple[Number, Callable[[int], object]]
THE_GAME, BUILDINGS = "The game", "Buildings"
_MOST = 99
_COUNTED = (ItemPower.slug, MeltdownCounters.slug, Enraged.slug)
# Their rules keep more than the effect, so they change only by an undo.
_FIXED = (Scattered.slug, Metamorphose.slug, BallCarrier.slug, AlienHost.slug, Ball.slug)
_GIVEN = {
    Paralysed.slug: (Until.NEXT_TURN, "until its next turn"),
    Stunned.slug: (Until.ROUND, "this round"),
    Deafened.slug: (Until.ROUND, "this round"),
}


def numbers(table: RealTable) -> list[Number]:
    return [number for number, _ in _dials(table)]


def correct(table: RealTable, correction: Correction) -> None:
    for number, turn in list(_dials(table)):
        if (value := correction.values.get(number.key, number.value)) != number.value:
            table.script.tell("correction", corrected(number, value))
            turn(value)
    if len(table.sides()) < 2:
        raise Conceded


def _dials(table: RealTable) -> Iterator[Dial]:
    state = table.state
    for figure in state.figures:
        if figure.wounds or figure.role is not Role.COPY:
            yield from _of_figure(table, figure)
    for building in table.battle.field.buildings:
        left, name = state.sections[building.index], capital(table.name(building))
        yield (
            Number(f"sections {building.id}", BUILDINGS, name, left, max(_MOST, building.sections)),
            partial(_sections, table, building),
        )
    yield (
        Number("round", THE_GAME, "Round", state.round, table.last_round(), min(1, state.round)),
        partial(setattr, state, "round"),
    )
    yield from _of_effects(table, "", THE_GAME)
    for token in state.tokens:
        if token.rule not in _FIXED:
            number = Number(
                f"token {token.id}", THE_GAME, f"{table.name(token)} is on the table", 1, 1, switch=True
            )
            yield number, partial(_end, table, token)


def _of_figure(table: RealTable, figure: Figure) -> Iterator[Dial]:
    monster = table.monster(figure)

    def number(
        key: str, label: str, value: int, most: int = _MOST, least: int = 0, seldom: bool = True
    ) -> Number:
        switch = isinstance(value, bool)
        most, least = 1 if switch else max(most, value), min(least, int(value))
        return Number(f"{key} {figure.id}", figure.name, label, int(value), most, least, switch, seldom)

    def field(owner: Figure | Monster, key: str, label: str, **limits: int) -> Dial:
        value = getattr(owner, key)
        return number(key, label, value, **limits), lambda new: setattr(owner, key, type(value)(new))  # type: ignore[arg-type]

    yield (
        number("wounds", "Wounds", figure.wounds, figure.max_wounds, seldom=False),
        partial(_wounds, table, figure),
    )
    if figure is (table.lead(monster) or table.state.figures[monster.index]):
        yield field(monster, "power", "Atomic power", seldom=False)
        yield field(monster, "score", "Score", most=9999, least=-9999, seldom=False)
        for owned in monster.enhancements:
            rule = table.index.rules[owned.rule]
            if isinstance(rule, Action) and rule.once is Until.GAME:
                left = owned.amount - monster.used.count((rule.slug, Until.GAME))
                uses = number(
                    f"uses:{rule.slug}", f"{rule.name}, uses left", left, owned.amount, seldom=False
                )
                yield uses, partial(_uses, monster, owned)
    if not figure.wounds:
        return
    yield field(figure, "prone", "Prone", seldom=False)
    yield from _of_effects(table, figure.id, figure.name)
    yield field(figure, "flying", "Flying")
    yield field(figure, "ran", "Ran this turn")
    attacks = table.stat(figure, Stat.NATURAL_ATTACKS)
    yield (
        number("attacks", "Natural attacks left", attacks_left(table, figure), attacks),
        lambda left: setattr(figure, "attacks_made", attacks - left),
    )
    for slug, (until, words) in _GIVEN.items():
        if not table.effect(slug, figure):
            yield (
                number(slug, f"{table.index.rules[slug].name} {words}", False),
                partial(_give, table, slug, figure, until),
            )
    for stat in Stat:
        yield field(figure, stat, stat.replace("_", " ").title(), most=20)
    yield field(figure, "max_wounds", "Most wounds", least=max(1, figure.wounds))
    if figure is table.lead(monster):
        yield field(monster, "conceded", "Has conceded")


def _of_effects(table: RealTable, bearer: str, owner: str) -> Iterator[Dial]:
    for index, effect in enumerate(table.state.effects):
        if effect.figure != bearer or effect.rule in _FIXED or (not bearer and effect.until is Until.GAME):
            continue
        rule, key = table.index.rules[effect.rule], f"effect {index} {effect.rule}"
        if effect.rule in _COUNTED:
            label = effect.label if effect.rule == ItemPower.slug else rule.name
            yield Number(key, owner, label, effect.amount, _MOST), partial(_recount, table, effect)
        else:
            label = effect.label or rule.status or rule.name
            yield Number(key, owner, label, 1, 1, switch=True), partial(_end, table, effect)


def _wounds(table: RealTable, figure: Figure, wounds: int) -> None:
    if not wounds:
        remove(table, figure)
        return
    if not figure.wounds:
        figure.on_table, figure.at, figure.inside = True, table.new_place(), ""
        table.monster(figure).conceded = False
    figure.wounds = wounds


def _sections(table: RealTable, building: Building, left: int) -> None:
    state = table.state
    stood, state.sections[building.index] = state.sections[building.index], left
    if not left:
        leave_rubble(table, building)
    elif not stood:
        state.terrain = [piece for piece in state.terrain if piece.points != (building.at,)]
        table.reshape()


def _uses(monster: Monster, owned: Effect, left: int) -> None:
    entry = owned.rule, Until.GAME
    monster.used = [each for each in monster.used if each != entry] + [entry] * (owned.amount - left)


def _give(table: RealTable, slug: str, figure: Figure, until: Until, _: int) -> None:
    if figure.wounds:
        table.add(slug, figure, until)


def _end(table: RealTable, effect: Effect, _: int) -> None:
    table.end(effect, quietly=effect.rule == DroppedItem.slug)  # its owner has it back


def _recount(table: RealTable, effect: Effect, amount: int) -> None:
    effect.amount = amount
    if effect.rule != ItemPower.slug:
        effect.label = re.sub("[0-9]+", str(amount), effect.label)
        if not amount:
            table.end(effect)
