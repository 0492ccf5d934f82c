"""Every wound passes through here."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from ...model.battlefield import Building, Piece
from ...model.settings import RUBBLE_WIDTH
from ...model.state import Figure, Target
from ..core.action import Trigger
from ..core.attack import Attack, Harm
from ..core.events import (
    AbsorbEvent,
    DemolishedEvent,
    DestroyedEvent,
    HealedEvent,
    TokenEvent,
    VanishEvent,
    WoundEvent,
)
from ..core.hooks import Rule
from ..core.motion import Shift
from ..core.rolls import Roll
from ..core.stats import Stat
from ..core.table import Table
from ..core.terrain import Rubble
from ..decisions.reactions import react
from ..dice import at_most, roll, roll_unlogged
from ..movement.travel import shifted

BLOW = "the blow"  # the cause of a plain natural attack's wounds
HAYMAKER = "a haymaker"


@dataclass
class Dying(Trigger):
    """A figure has lost its last wound and has yet to be removed."""

    figure: Figure

    def subjects(self) -> list[Figure]:
        return [self.figure]

    def prompt(self, table: Table) -> str:
        return f"{self.figure.name} has lost its last wound."

    def open_to(self, table: Table, figure: Figure) -> bool:
        return True


def wound(
    table: Table, target: Target, wounds: int, by: Figure | None, cause: str, *, absorbable: bool = True
) -> int:
    """Inflicts wounds, and returns how many were really lost."""
    return inflict(table, Harm(target, wounds, by, cause, absorbable))


def harm_of(attack: Attack, wounds: int) -> Harm:
    cause = attack.use.action.name if attack.use.action.announced else BLOW
    change, chain_on = attack.toughness_change, attack.chain_on
    return Harm(attack.target, wounds, attack.attacker, cause, attack.absorbable, change, chain_on, attack)


def is_haymaker(table: Table, attack: Attack, roll: int) -> bool:
    return attack.haymaker_wounds is not None and roll >= table.settings.haymaker_on


def harms_of(table: Table, attack: Attack, rolls: list[int]) -> list[Harm]:
    """The wounds of shots that hit on these rolls. Like ones come together, the hardest to absorb first."""
    lots: dict[tuple[bool, int, int], Harm] = {}
    for value in rolls:
        harm = harm_of(attack, attack.wounds)
        if is_haymaker(table, attack, value):
            harm.wounds, harm.cause = harm.wounds + (attack.haymaker_wounds or 0), HAYMAKER
        table.modify(Rule.modify_hit, attack.attacker, harm, value)
        if (
            lot := lots.setdefault((harm.absorbable, harm.toughness_change, harm.chain_on), harm)
        ) is not harm:
            lot.wounds += harm.wounds
    return [lots[key] for key in sorted(lots)]


def adjust(table: Table, harm: Harm) -> Harm:
    """Pure. The harm as its target's hooks leave it."""
    table.modify(Rule.modify_harm, harm.target, harm)
    if isinstance(harm.target, Building):
        harm.wounds *= table.settings.building_damage
    return harm


def under_collapse(table: Table, building: Building, by: Figure | None) -> list[Figure]:
    """Pure. Those whom it would wound by falling."""
    if not table.settings.collapse_wounds:
        return []
    inches, exposed = (
        table.settings.collapse_range,
        [f for f in table.figures() if f is not by and not f.flying],
    )
    if table.real:
        return table.real.beside(building, exposed, inches)
    return [figure for figure in exposed if table.within(figure, building, inches)]


def toughness_against(table: Table, harm: Harm) -> int:
    """Pure. The highest roll that absorbs one of these wounds."""
    target = harm.target
    if not harm.absorbable or not isinstance(target, Figure | Building):
        return 0
    toughness = table.stat(target, Stat.TOUGHNESS) if isinstance(target, Figure) else target.toughness
    toughness = max(min(1, toughness), toughness + harm.toughness_change)
    return min(toughness, harm.chain_on - 1) if harm.chain_on else toughness


def inflict(table: Table, harm: Harm) -> int:
    target = harm.target
    exists = target.wounds > 0 if isinstance(target, Figure) else table.present(target)
    if not exists or target is table.unharmed or adjust(table, harm).wounds <= 0:
        return 0
    if table.real:
        table.real.absorbing(harm)
    if isinstance(target, Figure):
        _wound_figure(table, target, harm)
    elif isinstance(target, Building):
        _wound_building(table, target, harm)
    else:
        harm.lost = 1
        table.log(TokenEvent(f"{table.name(target)} is destroyed.", target=target.id))
        table.end(target)
    return harm.lost


def heal(table: Table, figure: Figure, wounds: int, cause: str = "") -> None:
    if gained := min(wounds, figure.max_wounds - figure.wounds):
        figure.wounds += gained
        source = f" from {cause}" if cause else ""
        text = f"{figure.name} regains {counted(gained, 'wound')}{source}, and has {figure.wounds}."
        table.log(HealedEvent(text, figure=figure.id, wounds=gained, left=figure.wounds))


def destroy(table: Table, figure: Figure, harm: Harm) -> None:
    """Every loss of a last wound ends here."""
    react(table, Dying(figure))
    table.log(DestroyedEvent(f"{figure.name} is destroyed.", figure=figure.id))
    table.emit(Rule.on_destroyed, figure, figure, harm)
    remove(table, figure)


def remove(table: Table, figure: Figure) -> None:
    """Takes a figure out of the game, with its effects, and with its copies if it was the last original."""
    figure.wounds, figure.on_table, figure.prone, figure.flying = 0, False, False, False
    monster = table.monster(figure)
    for effect in [effect for effect in table.state.effects if effect.figure == figure.id]:
        if table.index.rules[effect.rule].of_monster and (heir := table.lead(monster)):
            effect.figure = heir.id
        else:
            table.end(effect)
    shifted(table, figure, Shift.REMOVED)
    if table.lead(monster) is None:
        monster.power = 0
        for copy in table.figures(monster):
            if copy.wounds:
                table.log(VanishEvent(f"{copy.name} vanishes.", figure=copy.id))
                remove(table, copy)


def leave_rubble(table: Table, building: Building) -> None:
    table.state.terrain.append(Piece(Rubble.slug, (building.at,), min(*building.size, RUBBLE_WIDTH) / 2))
    table.reshape()


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _wound_figure(table: Table, figure: Figure, harm: Harm) -> None:
    remaining = harm.wounds
    while remaining and harm.lost < figure.wounds:
        remaining -= 1
        if harm.absorbable:
            toughness, why = toughness_against(table, harm), f"to absorb a wound from {harm.cause}"
            need = at_most(toughness, "absorbed", "not absorbed")
            value = roll(
                table, figure, Roll.ABSORB, why, need, event=partial(AbsorbEvent, toughness=toughness)
            )
            if need.met_by(value):
                continue
            remaining += 0 < harm.chain_on <= value
        harm.lost += 1
    if not harm.lost:
        return
    figure.wounds -= harm.lost
    text = f"{figure.name} loses {counted(harm.lost, 'wound')} to {harm.cause}, and has {figure.wounds} left."
    _report(table, harm, figure.wounds, text)
    if figure.wounds == 0:
        destroy(table, figure, harm)


def _wound_building(table: Table, building: Building, harm: Harm) -> None:
    sections, name = table.state.sections, table.name(building)
    toughness = toughness_against(table, harm)
    rolls: list[int] = []
    for _ in range(harm.wounds):
        if harm.lost < sections[building.index]:
            if harm.absorbable:
                rolls.append(roll_unlogged(table, Roll.ABSORB))
            harm.lost += not harm.absorbable or rolls[-1] > toughness
    name = name[0].upper() + name[1:]
    if rolls:
        text = f"{name} rolls {', '.join(map(str, rolls))} to absorb (needs {toughness} or less)."
        table.log(AbsorbEvent(text, target=building.id, rolls=rolls))
    if not harm.lost:
        return
    sections[building.index] -= harm.lost
    left = sections[building.index]
    _report(
        table,
        harm,
        left,
        f"{name} loses {counted(harm.lost, 'section')} to {harm.cause}, and has {left} left.",
    )
    if not left:
        table.log(DemolishedEvent(f"{name} collapses into rubble.", target=building.id))
        leave_rubble(table, building)
        table.emit(Rule.on_demolished, None, building)
        for figure in under_collapse(table, building, harm.by):
            wound(table, figure, table.settings.collapse_wounds, harm.by, "the collapse")


def _report(table: Table, harm: Harm, left: int, text: str) -> None:
    by = harm.by.id if harm.by else None
    table.log(WoundEvent(text, target=harm.target.id, wounds=harm.lost, by=by, cause=harm.cause, left=left))
    table.emit(Rule.on_wounded, harm.target, harm)
