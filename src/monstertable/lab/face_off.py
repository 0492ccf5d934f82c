"""Two monsters face to face on an open table, and the attack that one of them would make there."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from ..engine.dice import Dice
from ..engine.errors import InvalidInput
from ..engine.tape import Tape
from ..rampage.basics.flight import can_fly, means_of_flight, needs_power_to_fly
from ..rampage.basics.military import kind_of
from ..rampage.build_state import FigurePlan, chapters_for, figures_of, monsters_of
from ..rampage.field.geometry import between, inches
from ..rampage.field.sight import LINES
from ..rampage.model.battle import Battle
from ..rampage.model.battlefield import Battlefield, Building, Piece
from ..rampage.model.design import Design
from ..rampage.model.ruleset import Ruleset
from ..rampage.model.state import TURN_PHASES, Effect, Figure, Phase, State, Until
from ..rampage.monsters.legality import needed_options
from ..rampage.rules.combat.attack import AttackAction
from ..rampage.rules.core.action import Use
from ..rampage.rules.core.attack import Attack
from ..rampage.rules.core.table import Table
from ..rampage.rules.core.terrain import Rubble, Terrain
from ..rampage.rules.decisions.inputs import Targets
from ..rampage.rules.decisions.legality import barred, candidates, offered, price_of, refusal, unavailable
from ..rampage.rules.movement.moves import Move
from ..rampage.rules.round import opening, step

COVERS = {"half": (-1.0, 1.0), "full": tuple(line for line in LINES if line)}  # the sight lines blocked
_MARGIN = 30.0  # inches of open table behind each monster
_POST = 0.004  # the radius of a screen: it fits between two bases that touch


class Shot(NamedTuple):
    attack: Attack
    energy: int
    notes: list[str]  # what had to be assumed


class FaceOff:
    """The first round has begun, and it is the attacker's turn, with as much power as it can roll.

    Each has a building beside it, and the attacker has rubble behind it, for the attacks that need them.
    """

    def __init__(self, attacker: Design, target: Design, gap: float, ruleset: Ruleset, unit: int = 0) -> None:
        designs, settings = [attacker, target], ruleset.settings
        figures = figures_of(designs, ruleset)
        self.attacker, self.target = [f for f in figures if f.monster == 0][unit], figures[1]
        near, far = self.attacker, self.target
        near.at, far.at = (_MARGIN, _MARGIN), (_MARGIN + near.radius + gap + far.radius, _MARGIN)
        near.on_table, far.on_table, far.facing = True, True, 180
        buildings = tuple(
            Building(index, (f.at[0], _MARGIN + f.radius + 3), (1, 1), 1, settings.building_toughness)
            for index, f in enumerate((near, far))
        )
        needed = (ruleset.declarations[slug] for each in designs for slug in needed_options(each, ruleset))
        self.options = list(dict.fromkeys(needed))
        in_force = dict.fromkeys(slug for option in self.options for slug in (option.slug, *option.brings))
        state = State(
            monsters=monsters_of([FigurePlan("")] * 2, designs, ""),
            figures=figures,
            sections=[building.sections for building in buildings],
            terrain=[Piece(Rubble.slug, ((_MARGIN - near.radius - 0.5, _MARGIN),), 0.5)],
            effects=[*map(Effect, in_force), *chapters_for(designs)],
            agenda=opening([]),
        )
        field = Battlefield("", far.at[0] + _MARGIN, buildings)
        battle = Battle(ruleset, field, tuple(designs), ("", ""), 0)
        self.table = Table(battle, state, Tape([], Dice("unused")), [])
        for _ in range(len(state.agenda)):
            step(self.table)
        state.order, state.active = [0, 1], 0
        state.monsters[0].power = settings.power_from(settings.power_die)
        self._engines = means_of_flight(attacker, ruleset) if needs_power_to_fly(attacker, ruleset) else []
        for engine in self._engines[:1]:
            self.table.add(engine.slug, near, Until.TURN)

    def strikes(self) -> dict[str, Use]:
        """The attacker's attacks by slug, each with no target yet."""
        table, figure = self.table, self.attacker
        offers = [offer for phase in reversed(TURN_PHASES) for offer in offered(table, figure, phase)]
        for owned in table.enhancements(figure):  # and those that are only ever reactions
            if isinstance(action := table.index.rules[owned.rule], AttackAction) and not action.phases:
                offers.append(Use(action, figure, owned))
        return {
            b.action.slug: b for b in offers if isinstance(b.action, AttackAction) and not barred(table, b)
        }

    def shot(self, offer: Use, cover: str | None) -> Shot:
        """The cheapest legal use. Raises InvalidInput with the reason if there is none."""
        action, table = offer.action, self.table
        assert isinstance(action, AttackAction)
        table.state.phase = next(iter(action.phases), Phase.RANGED)
        if cover and not action.natural and not isinstance(action, Move):
            self._screen(cover)
        reason = None
        for notes in self._postures():
            found = self._cheapest(action, offer, cover)
            if isinstance(found, Shot):
                if self._engines and isinstance(action, Move) and action.takes_off:
                    notes.append(f"{self._engines[0].name} is paid for first, on top of this energy.")
                return found._replace(notes=notes + found.notes)
            reason = reason or found
        raise InvalidInput(f"{self.attacker.name} cannot use {action.name}: {reason}")

    def _postures(self) -> Iterator[list[str]]:
        """Face to face, and then the other ways to stand that some attacks need."""
        yield []
        self.attacker.facing = 180
        yield [f"{self.attacker.name} has its back to the target, as this attack needs."]
        self.attacker.facing, battle = 0, self.table.battle
        if can_fly(battle.designs[1], battle.ruleset) or self._is_aircraft(self.target):
            self.target.flying = True
            yield [f"{self.target.name} is flying, as this attack needs."]

    def _is_aircraft(self, figure: Figure) -> bool:
        return bool(figure.unit) and kind_of(self.table, figure).flies

    def _screen(self, cover: str) -> None:
        """Stands a post on each sight line that this cover blocks, halfway across the gap."""
        near, far, table = self.attacker, self.target, self.table
        kind = next(s for s, rule in table.index.rules.items() if isinstance(rule, Terrain) and rule.blocks)
        share = (near.radius + table.gap(near, far) / 2) / math.dist(near.at, far.at)
        for line in COVERS[cover]:
            start, end = ((f.at[0], f.at[1] + line * f.radius) for f in (near, far))
            table.state.terrain.append(Piece(kind, (between(start, end, share),), _POST))
        table.reshape()

    def _cheapest(self, action: AttackAction, offer: Use, cover: str | None) -> Shot | str:
        table, target = self.table, self.target
        if reason := unavailable(table, offer):
            return reason
        inputs = action.inputs(table, offer)
        others = [each for each in inputs if not isinstance(each, Targets)]
        aimed = replace(offer, targets=(target,)) if len(others) < len(inputs) else offer
        uses = sorted(candidates(table, aimed, others), key=lambda use: price_of(table, use).energy)
        for use in (use for use in uses if refusal(table, use) is None):
            energy = price_of(table, use).energy
            for attack in action.attacks_of(table, use):
                if attack.target is target:
                    return Shot(attack, energy, [])
            if action.is_area and not action.victims_of(table, use):  # chance decides later what it catches
                reach = action.reach_of(table, use)
                if table.within(reach.origin, target, reach.inches):
                    note = "Chance decides where it bursts. These odds are for a target that it catches."
                    return Shot(action.aim(table, use, target, incidental=True), energy, [note])
        longest = max(uses, key=lambda use: action.reach_of(table, use).inches, default=None)
        aimed_from_here = not action.is_area and not isinstance(action, Move)
        reason = refusal(table, longest) if longest and aimed_from_here else None
        where = f"{inches(table.gap(self.attacker, target))} away"
        where += f" in {cover} cover" if cover else ""
        return reason or f"It does not reach {target.name}, {where}."
