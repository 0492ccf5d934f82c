import os
from pathlib import Path
from typing import Annotated

import typer

from ..engine.errors import InvalidInput, unknown
from ..lab import odds as exact
from ..rampage.field.geometry import inches
from ..rampage.model.design import Design
from ..rampage.model.ruleset import Ruleset
from ..rampage.monsters.formats.reading import read_file
from ..rampage.monsters.roster import roster
from ..rampage.rules.combat.damage import counted
from .common import AsJson, RulesFile, console, print_json, ruleset_from

Monster = Annotated[str, typer.Argument(help="A roster name, or a file with one monster.")]
_BAR = 40  # characters for a certainty


def odds(
    attacker: Monster,
    target: Monster,
    attack: Annotated[str, typer.Option(metavar="NAME", help='An attack of the attacker, or "natural".')],
    gap: Annotated[float, typer.Option(metavar="INCHES", help="From base to base.")] = 1.0,
    cover: Annotated[str | None, typer.Option(metavar="half|full", help="The target's cover.")] = None,
    rules: RulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Work out the exact odds of one Rampage attack, with the least energy and no reactions."""
    ruleset = ruleset_from(rules)
    first, second = _design(attacker, ruleset), _design(target, ruleset)
    found = exact.odds(first, second, attack, gap, cover, ruleset)
    if as_json:
        print_json(found)
        return
    out = console()
    out.print(f"{first.name} attacks {second.name} with {found.attack}", style="bold")
    for line in _lines(found, gap):
        out.print(line, soft_wrap=True)


def _design(monster: str, ruleset: Ruleset) -> Design:
    known = roster(ruleset)
    for name, design in known.items():
        if name.casefold().split() == monster.casefold().split():
            return design
    if not (Path(monster).suffix or os.access(monster, os.F_OK)):
        raise InvalidInput(unknown("file or roster monster named", monster, known))
    readings = read_file(monster, ruleset)
    if len(readings) != 1:
        raise InvalidInput(f"{monster}: the odds need one monster, and this file has {len(readings)}.")
    return readings[0].design


def _lines(found: exact.Odds, gap: float) -> list[str]:
    limit = "" if found.range is None else f", range {inches(found.range)}"
    lines = [f"Gap {inches(gap)}{limit}, cover {found.cover}, energy {found.energy}", ""]
    for index, modifier in enumerate(found.modifiers):
        lines.append(f"  {modifier.value:{'+' if index else ''}3}  {modifier.reason}")
    shot = "It" if found.shots == 1 else f"Each of {found.shots} shots" if found.shots else "Each shot"
    needs = "with no roll" if found.target_number is None else f"on a target number of {found.target_number}"
    lines.append(f"{shot} hits {needs}: {found.hit:.0%}.")
    if found.wounds_per_hit:
        each = counted(found.wounds_per_hit, "wound")
        lines.append(f"A hit inflicts {each}, and a roll of {found.absorbs_on} or less absorbs one.")
    lines += ["", "Wounds lost"]
    for count, chance in enumerate(found.wounds):
        share = "<0.01%" if 0 < chance < 0.0001 else f"{chance:.2%}"
        lines.append(f"  {count:3}  {share:>7}  {'#' * round(chance * _BAR)}".rstrip())
    return [*lines, f"Mean: {found.mean:.3f}", "", *(f"Note: {note}" for note in found.notes)]
