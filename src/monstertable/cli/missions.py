from typing import Annotated

import typer

from ..games import read_setup
from ..rampage.missions import campaign
from .common import AsJson, console, print_json


def missions(
    mission: Annotated[
        str | None, typer.Argument(help="A mission's name or file, to check it and read its story.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the campaign's missions. A mission's name goes wherever SETUP does."""
    briefings = [campaign.briefing(*read_setup(mission))] if mission else campaign.briefings()
    listed = [
        {
            "name": each.name,
            "title": each.mission.title,
            "goals": [goal.text for goal in each.mission.goals],
            "story": each.mission.story,
            "tip": each.mission.tip,
            "rounds": each.view.rounds,
            "monsters": [design.name for design in each.monsters],
        }
        for each in briefings
    ]
    if as_json:
        print_json(listed)
        return
    out = console()
    for each in briefings:
        out.print(f"{each.name}: {each.mission.title}", style="bold")
        for paragraph in filter(None, (each.mission.story, each.mission.tip) if mission else ()):
            out.print(paragraph, end="\n\n")
        for index, goal in enumerate(each.mission.goals):
            out.print(f"  {'Side' if index else 'Main'} goal: {goal.text}")
